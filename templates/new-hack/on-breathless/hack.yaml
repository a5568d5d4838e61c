# yaml-language-server: $schema=hack.schema.json
# Your game. It says only what differs from the one that it extends; delete whatever you want to keep as it is.
# After each change, run `breathless check`. To see it on paper, run `breathless oneshot`.
format: 2
name: NAME
extends: breathless   # or core, classic, breath-pool, below-stairs, or another hack's folder
tagline: One line to say what it is.
setting: A few sentences on where it happens, who the characters are, and what is wearing them down.

# Until you choose a licence, your zine carries your copyright and grants nothing. To choose, remove the # from a line.
# author: Your name
# licence: CC BY 4.0   # anyone may share and adapt your text, with credit; or write ORC, or terms of your own

# A renamed term changes on every page.
terms:
  Grit: Nerve
  Survivor: Drifter

# These replace the parent's Skills.
skills:
  Force: lift, break, fight
  Move: run, climb, dodge
  Hide: creep, wait, vanish
  Know: notice, recall, mend
  Talk: charm, lie, command
spread: [d10, d8, d6]   # the other Skills are d4

# Adventures name an approach. This says which Skill each one rolls.
approaches:
  force: Force
  speed: Move
  stealth: Hide
  aim: Move
  wits: Know
  craft: Know
  charm: Talk

tracks:
  Harm: 5

# Each Kit gets a playbook: breathless sheet --blank
kits:
  Scout:
    text: You go first, and sometimes come back.
    skills: {Hide: d10}
    items: [{name: Field glasses, die: d10}]
    rules:
      Early warning: Once a scene, ask the ${GM} what is about to go wrong.
    questions:
      - What did you see that you did not report?
  Bruiser:
    text: Doors are a suggestion.
    skills: {Force: d10}
    tracks: {Harm: +1}
