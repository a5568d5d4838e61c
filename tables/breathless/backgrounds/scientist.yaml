Scientist:
  leans: [wits, aim, stealth]
  tables:
    starting-items:
      - Field chemistry kit
      - Flask of acid
      - Protective suit
      - Long sampling pole
    habits:
      - You ask “How do we know that?” even when someone shouts “Run”.
      - You give everyone three words at breakfast, and ask for them back all day.
      - You say “Oh, interesting” when things go horribly wrong.
      - You label and date everything you pick up.
      - You waft smells towards your nose and open doors with your elbow.
    memories:
      - Two in the morning, a line on a graph, and being the only person alive who knew.
      - A drop of pond water under a birthday microscope, and all of it moving.
      - Your supervisor taking off her glasses and saying “Then I was wrong”, delighted.
      - Your father’s copy of your thesis, with every hard word looked up in pencil.
      - Air ten thousand years old, fizzing out of the ice in your drink.
    drives:
      - Get your notebooks to someone who can still understand them.
      - Find one person who has forgotten something and got it back.
      - Expose every false cure, however much comfort it gives.
      - Learn what the dead still remember. It will mean getting close.
      - Replace one cruel rule of thumb with a test that works.
    secrets:
      - You reviewed the first paper warning of the infection, and rejected it.
      - There is a live sample in your vacuum flask. People keep asking for tea.
      - text: You gave half your last camp a treatment and half sugar. The sugar half lived.
        tags: [medical]
      - People have died protecting you because you mentioned a cure. You study snails.
      - You faked the result that made your name. A camp still follows it.
    moments:
      - Outside, one of the dead keeps repeating the same small routine. After a minute’s watching, ${pc} may state one rule about what the local dead ignore. It is true.
      - ${pc} finds a cleaner’s abandoned caddy and reads the labels. There is enough for a wall of smoke or one ruined lock, but not for both.
      - An odd stain catches ${pc}’s eye, and a drop of water settles the matter. Let ${pc.them} put one theory about what happened here. Say honestly whether it is wrong.
