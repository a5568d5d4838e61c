ink: "#0f2233"
accent: "#00789e"
muted: "#4d6272"
line: "#a9bfcc"
tint: "#e6f1f6"
art: wire
fonts:
  display: rajdhani/Rajdhani-Bold.ttf
  text:
    regular: barlow_semi_condensed/BarlowSemiCondensed-Regular.ttf
    italic: barlow_semi_condensed/BarlowSemiCondensed-Italic.ttf
    bold: barlow_semi_condensed/BarlowSemiCondensed-SemiBold.ttf
  condensed:
    regular: barlow_semi_condensed/BarlowSemiCondensed-Regular.ttf
    italic: barlow_semi_condensed/BarlowSemiCondensed-Italic.ttf
    bold: barlow_semi_condensed/BarlowSemiCondensed-SemiBold.ttf
  hand: barlow_semi_condensed/BarlowSemiCondensed-Medium.ttf
