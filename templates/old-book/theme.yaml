ink: "#221a14"
accent: "#7d1f1a"
muted: "#5e5044"
line: "#b9ab96"
tint: "#f5eedf"
art: engraved
fonts:
  display: crimson_text/CrimsonText-Bold.ttf
  text:
    regular: crimson_text/CrimsonText-Regular.ttf
    italic: crimson_text/CrimsonText-Italic.ttf
    bold: crimson_text/CrimsonText-Bold.ttf
  condensed:
    regular: crimson_text/CrimsonText-Regular.ttf
    italic: crimson_text/CrimsonText-Italic.ttf
    bold: crimson_text/CrimsonText-Bold.ttf
  hand: crimson_text/CrimsonText-Italic.ttf
