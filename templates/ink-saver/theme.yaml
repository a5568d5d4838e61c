ink: "#3d3d3d"
accent: "#c0564e"
muted: "#707070"
line: "#cfcfcf"
tint: "#ffffff"
line_art: true
