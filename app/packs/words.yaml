# Words that players use in lists of any team. A team's own nicknames are `aliases` in its pack.

# What players write, and what it can stand for in a printed name.
nicknames:
  sgt: [sergeant]
  sarge: [sergeant]
  serg: [sergeant]
  sargent: [sergeant]
  lt: [lieutenant]
  cpt: [captain]
  capt: [captain]
  hvy: [heavy]
  asslt: [assault]
  doc: [medic]
  medic: [medicae, medical]
  radio: [vox]
  comms: [vox]
  vox: [comms]
  banner: [icon]
  standard bearer: [icon bearer]
  dog: [hound, mastiff, battlemutt, canid]
  doggo: [hound, mastiff, battlemutt, canid]
  sniper: [snipa, sharpshooter, marksman]
  rocket: [rokkit, missile]
  burner: [burna]
  breacher: [breacha]
  slasher: [slasha]
  claw: [klaw]
  gl: [grenade launcher]
  ml: [missile launcher]
  hb: [heavy bolter]
  pp: [plasma pistol]
  bp: [bolt pistol]
  pf: [power fist]
  pw: [power weapon]
  th: [thunder hammer]
  hsvg: [hot shot volley gun]
  plasma: [plasma gun]
  plas: [plasma]
  melta: [meltagun]
  bolter: [boltgun, bolt rifle]
  boltgun: [bolter]
  power sword: [power weapon]
  power axe: [power weapon]
  plasma axe: [plasma weapon]
  plasma sword: [plasma weapon]
  sword: [power weapon]
  fist: [power fist]
  nade: [grenade]
  smoke: [smoke grenade]
  stun: [stun grenade]
  frag: [frag grenade]
  krak: [krak grenade]
  barbed wire: [razor wire]
  ammo crate: [ammo cache]

# Labels over a part of a list.
labels:
  equipment: [equipment, equip, eq, eqp, equipt, kit, gear, faction equipment, universal equipment, equipment reference]
  ploy: [ploy, free ploy, 0cp ploy]
  bench: [bench, benched, on the bench, reserve, in reserve, sub, spare, sideboard, not fielded, not taking]
  fielded: [fielded, starting, starters, main, main team, line-up]

# Headings that choose nothing, among them BSData's entries that only hold others.
headings: [
  game type, matched, joint ops, narrative, ancillary support, no support, none, leader, operative,
  ops, specialist, troops, configuration, roster, kill team, uncategorized, total, team, name, faction,
  list, model, weapon, wargear, loadout, ranged, melee, ranged weapon, melee weapon, other set,
  melee and pistol/shield, pistol and melee weapon, reference,
]

# The last word of an ordinary operative's name, which players leave out.
rank_and_file: [warrior, guardian, trooper, boy]

# Words that can stand around a name and add nothing to it.
fillers: [
  a, an, the, and, of, my, i, im, ive, ill, am, is, are, as, also, then, just, got, have, has, take, taking, took,
  run, running, ran, bring, bringing, using, use, led, by, armed, equipped, carrying, both, each,
  regular, basic, normal, plain, standard, obviously, probably, for, too,
]

# Words that mark a remark to other players.
chat: [
  i, im, ive, my, me, you, your, we, what, any, anyone, thoughts, thanks, cheers, this, that, here, heres,
  list, hi, hey, lol, please, pls, vs, against, tonight, tomorrow, for, is, it, edited, good, should,
  tac, crit, note, notes, hello, welcome, feedback,
]

# A word that ends like this is taken for a weapon, never for a model's name.
weapon_endings: [gun, cannon, rifle, pistol, sword, blade, axe, fist, launcher, bolter, flamer, melta, plasma, hammer, knife, shield]
