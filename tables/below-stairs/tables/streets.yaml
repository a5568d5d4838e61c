streets: [Marine Parade, The Esplanade, Winkle Street, Albert Crescent, Capstan Lane, Jubilee Road, Tamarisk Walk,
  Bath Chair Hill, Lobster Court, Regent Terrace, Sea View Road, Laundry Passage, Coastguard Row, Back Sea View]
districts: [West Cliff, Old Harbour, The Crescents, Wexcombe Parva]
landmarks: [Bandstand, Floral clock, Cliff lift, Lifeboat house, Boating lake, Putting green, Whelk stall,
  Camera obscura, Alderman’s statue, Cabmen’s shelter]
