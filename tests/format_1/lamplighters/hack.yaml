format: 1
name: Lamplighters
extends: breathless
tagline: Keep the last street lit.
setting: The fog takes whatever is left in the dark.
scenery: town
language: en
author: A. Wick
licence: CC BY 4.0
credits: [With thanks to the night shift.]
theme: old-book
look: {accent: "#1d5c8a", logo: art/lamp.svg, fonts: {display: anton/Anton-Regular.ttf}}
zine: {size: a5, seed: first, art: moth, chapters: [contents, fog, kits]}
terms: {Grit: Spark, Harm: Gloom, Item: [Knife, Knives]}
without: [bite]
warnings: {dark: darkness}
skills: {Climb: "scale, leap", Trim: "mend, light", Hail: "call, calm", Lurk: "hide, listen"}
spread: [d10, d8]
base_die: d6
approaches: {force: Climb, craft: Trim, charm: Hail, stealth: Lurk}
dice: {Luck: {die: d8, note: Roll it for the weather., steps: true}}
tracks: {Harm: 4, Soot: {size: 1d4+1, note: Wash it off at dawn., table: omens}}
counters: {Oil: {start: 2d6, note: One a lamp.}}
slots: {Item: {size: 4}}
fields: {beat: {table: beats, label: Your beat}}
mechanics: {partial: 3, success: 6, push_yourself: true}
rules:
  dawn: {title: Dawn, topic: survival, text: "At dawn, clear all ${Soot}.", brief: Dawn cleans.}
kits:
  Ladderman:
    text: You go up.
    skills: {Climb: d10, Balance: {die: d8, words: teeter}}
    tracks: {Gloom: +1}
    items: [{name: Ash ladder, die: d10, lasting: true}]
    rules: {Head for heights: You never fall.}
    questions: [What did you see from the top?]
    tables: {views: [Chimneys, The river]}
  Link: {counters: {Oil: +2}, dice: {Luck: +1}}
picks:
  Parish: {East: {skills: {Hail: +1}}, West: {text: You know the squares.}}
tables:
  occupations: [Sweep, Chandler]
  locations: [Gasworks]
  missions: [{id: relight, text: Relight the street.}]
  weapons: {add: [Snuffer]}
backgrounds:
  Sweep: {leans: [force, stealth, craft], tables: {habits: [Looks up every chimney.]}}
