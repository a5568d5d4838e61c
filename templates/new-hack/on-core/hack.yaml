# yaml-language-server: $schema=hack.schema.json
# Your game. It says only what differs from the one that it extends; delete whatever you want to keep as it is.
# After each change, run `breathless check`. To see it on paper, run `breathless oneshot`.
format: 2
name: NAME
extends: core   # the rules, with no setting
tagline: One line to say what it is.
setting: A few sentences on where it happens, who the characters are, and what is wearing them down.

# Until you choose a licence, your zine carries your copyright and grants nothing. To choose, remove the # from a line.
# author: Your name
# licence: CC BY 4.0   # anyone may share and adapt your text, with credit; or write ORC, or terms of your own

# A renamed term changes on every page.
terms:
  Character: Traveller
  Foe: [Rival, Rivals]

# Replace these rows with your own. `breathless tables` lists the other tables that you may replace, such as
# `given-names`, `starting-items` and `threats`.
tables:
  # Who the characters are.
  occupations:
    - Pilot
    - Cook
    - Mapmaker
    - Interpreter
    - Porter
    - Stowaway

  # Where adventures happen.
  locations:
    - Ferry landing
    - Market
    - Watchtower
    - Inn
    - Workshop
    - Archive
    - Garden
    - Toll bridge

  # What sets an adventure off.
  missions:
    - Your guide has vanished, along with the map.
    - A parcel must arrive before its owner does.
    - The only way onward has been closed.
    - Someone has been travelling under your names.
