Parish church:
  layout: nave
  names: [St Botolph’s, All Saints, St Ethelburga’s, Holy Trinity]
  openings:
    ruined:
      - The church is shut, and a notice says that the key is not under the boot scraper. The boot scraper has been moved a good deal.
      - Nothing stirs at the church but the jackdaws. A painted thermometer shows that the roof fund has a slight chill.
    held:
      - Bicycles are three deep along the church wall. Inside, the organ and the choir are approaching the same hymn from different directions.
      - The church door stands open, breathing out lilies and brass polish. Someone hands you a hymn book before you can explain.
  areas:
    Nave:
      role: main
      furniture: [pews, altar, pulpit]
      ruined: The box pews are high enough to crawl behind. A dropped pin would be heard throughout.
      held: The gentry sit in front and never turn round. Anything can be passed along behind.
    Porch:
      role: entry
      furniture: [benches]
      ruined: The noticeboard gives the banns, the flower rota and who has which key.
      held: An usher asks each arrival’s business. Coats and umbrellas are left here on trust.
    Boiler-house door:
      role: entry
      furniture: [boiler, heap]
      ruined: The way in is over the coke, which crunches. A pipe carries voices from the pulpit.
      held: The sexton is nursing the boiler. Anyone who takes a shovel is a friend.
    Ringing chamber:
      furniture: [bell-ropes, benches]
      ruined: Six woolly ropes hang in loops. One pull would be heard in three parishes.
      held: The ringers stand in a circle, counting. They cannot stop or turn round.
    Flower room:
      furniture: [workbench, plants]
      ruined: There is a tap, a gas ring and a mile of florist’s wire.
      held: Two ladies are rearranging each other’s vases. Either will tell you anything about the other.
    Organ loft:
      furniture: [organ]
      ruined: The organist’s mirror shows the whole nave. The bellows hold enough wind for one note.
      held: The organist plays until given a signal, and will take it from anyone.
    Vestry:
      role: inner
      furniture: [coat-rails, desk]
      ruined: Surplices hang in a row, large enough to hide anyone. The cupboard marked Hymn Books clinks.
      held: The register lies open beside a wet pen. A spare cassock is airing.
    Parish store:
      role: inner
      furniture: [trunks, planks, shelves]
      ruined: A plaster camel stands among the trestles. The parish chest has three locks, and no back.
      held: Anything put down among the jumble acquires a price ticket.
  hazards:
    - name: The heating grate
      at: Nave
      who: all
      sign: Warm air roars this way, and a single shoe stands in the aisle.
      text: An iron grate runs the whole width of the aisle. It seizes heels, and sends a gale up the clothing of anyone who stops on it.
      ways:
        - Take it in one stride ${check speed standard 1}
        - Drag the wet matting over it ${check force standard 2}
      fail: It keeps your shoe, and you go on with a limp.
      partial: Your hat is blown up on to the pulpit.
    - name: The alms box
      at: Porch
      sign: A wooden box hangs crookedly this way, at shoulder height.
      text: The box is full of halfpennies and buttons, and hangs by one screw. It will come off in the hands of whoever opens the door.
      ways:
        - Take its weight, and lower it ${check force standard 2}
        - Put the screw back with a thumbnail ${check craft standard 1}
      fail: It bursts, and the verger finds you on your knees among the money.
      partial: It holds, but some coins go down your sleeve and jingle.
    - name: The tenor bell
      at: Ringing chamber
      who: all
      sign: A notice this way says “Bell is UP. Do not touch ropes.”
      text: The biggest bell has been left balanced, with its rope among others on the floor. A foot in the wrong loop will ring it, and upend the foot’s owner.
      ways:
        - Spot which rope is taut ${check wits standard 1}
        - Creep round by the wall ${check stealth standard 2}
      fail: The bell rings, you turn over, and a ${Item} falls from your pocket.
      partial: It gives one low hum, and somebody comes to see why.
    - name: The flower rota
      at: Flower room
      who: all
      sign: Scissors are snipping this way, with a good deal of feeling.
      text: Two rival arrangements fill the passage, and their makers are just behind them. Each lady will stop every passer-by, to ask which is the better.
      ways:
        - Praise each in words that the other misses ${check charm standard 2}
        - Go under the trestle, among the buckets ${check stealth standard 1}
      fail: You offend both, and they unite to write to your employer.
      partial: You are given a wet armful of lilies to deliver.
    - name: The stuck note
      at: Organ loft
      sign: A very low hum comes from this way, and the woodwork is buzzing.
      text: One organ pedal has stuck, and the way on is across the rest. The note is swelling, and will soon bring everybody in the parish.
      ways:
        - Free the pedal with a hymn-board number ${check craft standard 1}
        - Work out which stop shuts it off ${check wits standard 2}
      fail: You find the trumpets, and can hear nothing for the next beat.
      partial: It dies away with a groan, and blows dust all over you.
  finds:
    - {name: Sermon peppermints, die: d4}
    - {name: Long candle snuffer, die: d6}
    - {name: Collecting tin, die: d6}
    - {name: Spare surplice, die: d8}
    - {name: Curate’s bicycle, die: d8}
    - {name: Bishop’s visiting card, die: d10}
  complications:
    - The clock strikes directly overhead, and somebody drops what they are holding.
    - The verger comes back for his spectacles, and locks up very thoroughly without them.
    - A brass rubber, flat on the floor all this time, asks them to speak up.
    - The curate arrives to rehearse a sermon, and is overjoyed to find a congregation.
    - text: A bat comes down from the roof and takes an interest in one hat.
      tags: [vermin]
    - text: The sheep that keeps the grass down has followed them in.
      tags: [animals]
  held_complications:
    - The collection plate reaches them, and the churchwarden is prepared to wait.
    - The choir is short of a voice, and one of them is being buttoned into a surplice.
    - The vicar greets one of them by name, warmly, from a distance of sixty feet.
    - A baby is handed to the nearest reliable person, just for a moment.
    - They are in somebody’s pew. She says nothing, and goes on standing there.
    - The organ stops, and the end of their sentence does not.
  rests:
    - The back pew has a hot pipe and a long cushion. Anyone found there is thought to be troubled, and will be visited.
    - The vicarage cook keeps open kitchen, with seed cake. Nobody has left without agreeing to run a stall.
