IT technician:
  leans: [craft, stealth, aim]
  tables:
    starting-items:
      - Solar-charged laptop
      - Cordless screwdriver
      - Keycard cloner
      - Reel of network cable
    habits:
      - You meet every disaster by asking what changed just before it happened.
      - You still wear your lanyard, and touch it to doors before trying the handle.
      - You give people’s problems ticket numbers, and announce when one is closed.
      - You make two people memorise anything important, and call the second one the backup.
      - You type on your knees while working something out.
    memories:
      - text: A widower hearing his wife’s voicemail again, from the phone you had dried out.
        tags: [grief]
      - Lying on the server room floor in a heatwave, under a thousand green lights.
      - Your mother ringing about the printer, which you both knew was working.
      - The first computer you built giving one beep, at four in the morning.
      - Five voices in your headset, friends you never met, all saying “Same time tomorrow”.
    drives:
      - Get two groups of survivors talking to each other, and keep the line up.
      - Back people up. Record one story from everyone before it is lost.
      - Find enough power to open the drive that holds your family’s photographs.
      - Every disaster has a root cause. Trace this one to whoever ignored the warning.
      - After years of being called only when things broke, become someone people would miss.
    secrets:
      - text: You locked every door in your office tower remotely, with three hundred people at their desks.
        tags: [captivity]
      - You read the director’s email, knew nine days early, and warned nobody.
      - You put your name on the evacuation list by typing over someone else’s.
      - The rescue signal that gave everyone hope was your test message, stuck on a loop.
      - text: You take the batteries from other people’s torches to keep one voicemail alive.
        tags: [grief]
    moments:
      - ${pc} coaxes a minute of life from a dropped phone. That is enough to watch its last video, filmed here, or to set its alarm and throw it.
      - ${pc} finds a mislaid radio and knows the model’s factory code. With it, ${pc.they overhear} one useful minute of somebody else’s plans.
      - ${pc} finds a crashed toy drone and gets three rotors turning. It has one flight left, to scout the way ahead or carry something small across.
