power:
  name: Power
  control: the power control
  outlet: the power outlet
  barrier: {name: the power barrier, where: anywhere}
steam:
  name: Steam
  control: the steam control
  outlet: the steam outlet
  barrier: {name: the steam barrier, where: anywhere}
cold:
  name: Cold
  control: the cold control
  outlet: the cold outlet
