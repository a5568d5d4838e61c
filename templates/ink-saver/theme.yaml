ink: "#2e2e2e"
accent: "#c0564e"
muted: "#666666"
line: "#d6d6d6"
tint: "#ffffff"
line_art: true
fonts:
  text:
    regular: fira_sans/FiraSans-Light.ttf
    italic: fira_sans/FiraSans-LightItalic.ttf
    bold: fira_sans/FiraSans-Medium.ttf
  condensed:
    regular: fira_sans_condensed/FiraSansCondensed-Light.ttf
    italic: fira_sans_condensed/FiraSansCondensed-LightItalic.ttf
    bold: fira_sans_condensed/FiraSansCondensed-Medium.ttf
  hand: kalam/Kalam-Light.ttf
