ink: "#000000"
accent: "#e6007e"
muted: "#3c3c3c"
line: "#9a9a9a"
tint: "#fff36b"
art: halftone
fonts:
  display: permanent_marker/PermanentMarker-Regular.ttf
