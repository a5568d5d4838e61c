bystanders:
  - text: A telegram messenger with a flat tyre
    wants: Somebody to deliver the last one, which is rather rude.
    offers: A blank form, and a cap that is let in anywhere.
    hides: ${npc.they improve} the wording on the way.
    knows: Who in town has wired for money this week, and who was told no.
  - text: A seaside photographer with a stuffed lion
    wants: One sitter of quality, for the window.
    offers: A picture of anybody, apparently anywhere, within the hour.
    hides: There has been no plate in the camera since Tuesday.
    knows: Who has been walking with whom, and which of them hid behind a hat.
  - text: A bath chair attendant between invalids
    wants: A push up the hill, just once, as the passenger.
    offers: A chair with a hood and a rug, under which anyone is anyone.
    hides: ${npc.they race} it for money, sometimes occupied.
    knows: Every way through Wexcombe that has no steps and no policeman.
  - text: A novelist in search of a plot
    wants: To be told what servants really talk about.
    offers: A convincing lie for any occasion, with a subplot.
    hides: ${npc.they have} taken down everything said so far.
    knows: People search a room from the bottom up, and never look on the mantelpiece.
  - text: A piano tuner who is early for everything
    wants: Two minutes of complete silence.
    offers: A bag of small tools, and a reason to be in any drawing room.
    hides: ${npc.they know} only one tune, and not the end of it.
    knows: What the best families keep inside their pianos.
  - text: A Channel swimmer, waiting for the right moment
    wants: A good excuse not to go today.
    offers: Seven pounds of goose grease, and a crowd whenever needed.
    hides: ${npc.they have} never been out of ${npc.their} depth.
    knows: The tides, and where anything dropped in the sea comes back.
  - text: A retired butler who cannot leave off
    wants: To be allowed to announce somebody.
    offers: A look that will silence anyone up to a viscount.
    hides: ${npc.they let} ${npc.themself} into houses and ${npc.verb do} the silver.
    knows: What the older Harbottles got up to when they were the younger ones.
  - text: A traveller in patent stain remover
    wants: A really bad stain, in front of witnesses.
    offers: A sample that lifts ink, wine and the pattern.
    hides: The same liquid is sold in the next town as a tonic.
    knows: Which back doors are answered, and which cooks can be got round.
  - text: An ice-cream seller with a tricycle
    wants: Somebody to mind the stock for ten minutes.
    offers: A lift in the box, for anyone who can stand the cold.
    hides: ${npc.they are} courting in three different kitchens.
    knows: Who has passed the corner today, which way, and how fast.
  - text: A laundry hand with somebody’s basket
    wants: The owner of a pair of mauve silk pyjamas.
    offers: The loan of any garment in town, until Friday.
    hides: Everything that ${npc.they have} on belongs to a customer.
    knows: Every laundry mark in Wexcombe, and what was left in the pockets.
  - text: A medium on holiday
    wants: An afternoon without messages.
    offers: Raps, draughts and a voice from the ceiling, at short notice.
    hides: ${npc.they get} it all from housemaids, at sixpence a fact.
    knows: Which of the gentry will do whatever a table tells them.
  - text: A bailiff with a gentle nature
    wants: Directions to a house, and no rush about giving them.
    offers: A van, and a paper that allows furniture to be carried out of anywhere.
    hides: ${npc.they keep} taking things back afterwards.
    knows: Whose pearls are real.
manners:
  - Begins every remark with “Not to put too fine a point on it”, then does.
  - Agrees warmly before you have finished, with something else.
  - Lowers the voice for names, and raises it for the scandal.
  - Consults a watch, and seems hurt by it.
  - Calls everybody by the name of a previous servant.
  - Hands you things to hold, and does not ask for them back.
  - Laughs at a joke about five minutes afterwards.
  - Speaks as if paying by the word.
  - Is always just about to sneeze.
  - Quotes proverbs, joining the wrong halves.
  - Apologises to furniture.
  - Drops into French at the first sign of feeling.
  - Eats cough drops steadily, as if against a record.
  - Says “Quite” until the other person stops.
  - Polishes a pair of spectacles, and never puts them on.
  - Practises golf strokes during bad news.
  - Refers every question to an absent mother.
  - Starts to leave several times in each conversation.
  - Writes things on a cuff, and has run out of cuff.
  - Takes a deep breath of sea air, and recommends it.
