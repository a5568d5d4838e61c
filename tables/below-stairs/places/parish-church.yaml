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
      furniture: [pews, altar]
      ruined: The box pews have doors, and sides high enough to crawl behind. A dropped pin would be heard in the gallery.
      held: The gentry sit in front and never turn round. Servants sit behind, where anything can be passed along in a hymn book.
    Porch:
      role: entry
      furniture: [seats]
      ruined: The latch can be heard across the street. The noticeboard gives the banns, the flower rota and who has which key.
      held: A sidesman asks each arrival’s business in a whisper. Coats and umbrellas are left here on trust.
    Boiler-house door:
      role: entry
      furniture: [machines, bins]
      ruined: The way in is over the coke, which crunches and leaves its mark. A pipe carries voices from the pulpit.
      held: The sexton is nursing the boiler with a spanner and unsuitable language. Anyone who takes a shovel is a friend.
    Ringing chamber:
      furniture: [stairs, seats]
      ruined: Six woolly ropes hang in loops. One pull would be heard in three parishes, and would lift a light person.
      held: The ringers stand in a circle, counting. They cannot stop, turn round or hear anything said behind them.
    Flower room:
      furniture: [plants, tables]
      ruined: Vases stand in order of their donors’ rank. There is a tap, a gas ring and a mile of florist’s wire.
      held: Two ladies are each rearranging what the other has done. Either will tell you anything about the other.
    Organ loft:
      furniture: [pipes, seats]
      ruined: The organist’s mirror shows the whole nave. The bellows hold enough wind for one note, if anybody leans on a key.
      held: The organist plays until given a signal, and will take it from anyone. The bellows need pumping, by whoever is nearest.
    Vestry:
      role: inner
      furniture: [cabinets, desks]
      ruined: Surplices hang in a row, large enough to hide what is under them. The cupboard marked Hymn Books clinks.
      held: The register lies open beside a wet pen. A cassock is airing on the fender, with a sermon in its pocket.
    Parish store:
      role: inner
      furniture: [crates, shelves]
      ruined: The plaster camel from the crib stands among the trestles. The parish chest has three locks, and no back.
      held: Jumble is heaped by size, and everything put down here acquires a price ticket. Much of it was the family’s.
  hazards:
    - name: The hassocks
      at: Nave
      ruined: true
      text: Two hundred have been piled for beating, and one touch will raise the dust of a century. Creep round ${check stealth standard 1}, or pick the one that can be moved ${check wits standard 1}.
    - name: The heating grate
      at: Nave
      text: It runs the width of the aisle, seizes heels and sends a gale up the clothing. Take it in one stride ${check speed standard 1}, or drag the matting over it ${check force good 1}.
    - name: The alms box
      at: Porch
      text: It hangs by one screw, at shoulder height, full of halfpennies and buttons. Take its weight ${check force standard 1}, or put the screw back with a thumbnail ${check craft standard 1}.
    - name: The tenor bell
      at: Ringing chamber
      text: It has been left balanced mouth up, with its rope lying across the floor. Spot which rope ${check wits standard 2}, or make it fast to the bench ${check craft standard 1}.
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
