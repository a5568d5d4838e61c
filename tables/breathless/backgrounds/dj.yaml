DJ:
  leans: [charm, craft, speed]
  tables:
    starting-items:
      - Battery loudspeaker
      - Microphone stand
      - Strobe lamp
      - Air horn
    habits:
      - You press one ear shut with your shoulder to listen.
      - You count everyone in with “Five, six, seven, eight”.
      - You give the tempo of footsteps, drips and distant gunfire.
      - You name the right song for each disaster, and take requests.
      - You slip into a soft late-night radio voice when someone panics.
    memories:
      - Cutting the sound, and two thousand people carrying the chorus without you.
      - Your aunt guiding your hand to lower the needle, both of you holding your breath.
      - One old couple still dancing while the staff stacked chairs. You played it again.
      - A lorry driver ringing your night show, just to say that someone was listening.
      - Walking home at sunrise with ringing ears, and a baker handing you a hot roll.
    drives:
      - Get back on the air and read out the names of the living.
      - Find the song that brings one forgetful person back, even for three minutes.
      - Give people one night somewhere safe enough to be loud.
      - Track down your last caller, who was cut off halfway through an address.
      - You can feel a crowd about to turn ugly. Never let it happen again.
    secrets:
      - You saw it start on the dance floor, and turned the music up to cover your exit.
      - You read out the list of safe shelters for three days after you knew they had fallen.
      - You wear one earphone on watch. That is how they got into your last shelter.
      - A gang paid you to draw the dead onto a rival camp with loudspeakers.
      - Yours is the recorded voice that lures travellers to the underpass. Someone will recognise it.
    moments:
      - Outside, one of the dead wanders by with music leaking from solar headphones, and others trail it. If ${pc} lifts them off on the beat, the procession is ${pc.theirs} to lead.
      - ${pc} feels a rhythm come up through the floor. Someone out of sight is tapping, and will tap back yes or no to three questions about this place.
      - In a lull, one clap tells ${pc} how sound carries here. ${pc.they know} where to stand so that one shout seems to come from anywhere ${pc.they choose}.
