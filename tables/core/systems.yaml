water:
  name: Water
  control: the water control
  outlet: the water outlet
flood:
  name: Flood
  control: the flood control
  outlet: the flood outlet
  barrier: {name: the flood barrier, where: low}
fire:
  name: Fire
  tags: [fire]
  control: the fire control
  outlet: the fire outlet
  barrier: {name: the fire barrier, where: anywhere}
gas:
  name: Gas
  control: the gas control
  outlet: the gas outlet
  barrier: {name: the gas barrier, where: anywhere}
air:
  name: Air
  control: the air control
  outlet: the air outlet
  barrier: {name: the air barrier, where: anywhere}
alarm:
  name: Alarm
  control: the alarm control
  outlet: the alarm outlet
  barrier: {name: the alarm barrier, where: anywhere}
shutters:
  name: Shutters
  control: the shutters control
  outlet: the shutters outlet
  barrier: {name: the shutters barrier, where: anywhere}
lift:
  name: Lift
  control: the lift control
  outlet: the lift outlet
  barrier: {name: the lift barrier, where: shaft}
light:
  name: Light
  control: the light control
  outlet: the light outlet
  barrier: {name: the light barrier, where: anywhere}
keys:
  name: Keys
  control: the keys control
  outlet: the keys outlet
  barrier: {name: the keys barrier, where: anywhere}
haul:
  name: Haulage
  control: the haul control
  outlet: the haul outlet
  barrier: {name: the haul barrier, where: anywhere}
