# Side areas for a site, when its location and its zones have run out of their own.
site-areas:
  rows:
    - {text: Lamp room, about: "Forty lamps wait to be trimmed. A can of oil would silence any hinge, or make any floor a rink."}
    - {text: Boot room, about: "Boots stand in pairs, with numbers chalked on the soles. There are felt slippers for those who wish to go unheard."}
    - {text: Scullery, about: "Saucepans are stacked to the ceiling, and the bottom one has a long handle. The tap runs hot."}
    - {text: Linen store, about: "Tablecloths lie folded by the hundred. Anything with one over it is taken for a table."}
    - {text: Bicycle shed, about: "Nine bicycles lean on a tenth. The butcher’s has a basket that would take a passenger."}
    - {text: Chair store, about: "Gilt chairs are stacked in tens, on a trolley. Any crowd will sit down in rows that are put out for it."}
    - {text: Telephone kiosk, about: "It holds one person and a directory. The operator will put through any call, and repeat it round the town."}
    - {text: Coal hole, about: "A barrow stands by the heap. Whoever comes out is all over soot, and is recognised by nobody."}
    - {text: Sign painter’s den, about: "Blank boards and wet brushes lie about. Finished notices say THIS WAY, NO ADMITTANCE and TEAS."}
    - {text: Band room, about: "Frogged tunics hang above the instruments. The big drum rolls well, and sounds at every bump."}
    - {text: Potting shed, about: "Flowerpots, twine and a garden roller fill it. A rake lies just inside the door, teeth upwards."}
    - {text: Umbrella lobby, about: "Sixty umbrellas have been left here. Six of them, opened, would hide a whole party from the front."}
