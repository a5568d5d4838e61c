ink: "#141414"
accent: "#b3261e"
muted: "#555555"
line: "#bdbab4"
tint: "#efede8"
paper: "#ffffff"
fonts:
  display: anton/Anton-Regular.ttf
  text:
    regular: fira_sans/FiraSans-Regular.ttf
    italic: fira_sans/FiraSans-Italic.ttf
    bold: fira_sans/FiraSans-SemiBold.ttf
  condensed:
    regular: fira_sans_condensed/FiraSansCondensed-Regular.ttf
    italic: fira_sans_condensed/FiraSansCondensed-Italic.ttf
    bold: fira_sans_condensed/FiraSansCondensed-Bold.ttf
  hand: kalam/Kalam-Regular.ttf
  mono: ibm_plex_mono/IBMPlexMono-Regular.ttf
