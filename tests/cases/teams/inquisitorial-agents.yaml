- name: two different Gun Servitors with nobody requisitioned
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death World Veteran, Penal Legionnaire, Pistolier, Gun Servitor with Heavy bolter,
               Gun Servitor with Multi-melta]
- name: two Gun Servitors with one weapon
  problems: [same_loadout]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death World Veteran, Penal Legionnaire, Pistolier, 2x Gun Servitor with Heavy bolter]
- name: a third Gun Servitor
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death World Veteran, Penal Legionnaire, Gun Servitor with Plasma cannon,
               Gun Servitor with Heavy bolter, Gun Servitor with Multi-melta]
- name: a second Gun Servitor beside requisitioned operatives
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic,
               Gun Servitor with Heavy bolter, Gun Servitor with Multi-melta, 5x Kasrkin Trooper]
- name: Sisters of Silence repeat freely
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               3x Sister of Silence Prosecutor, 2x Sister of Silence Vigilator]
- name: two groups
  problems: [group]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               3x Kasrkin Trooper, 2x Navis Armsman]
- name: an agent can't take a requisitioned operative's place
  problems: [too_few, too_many]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Pistolier, 4x Kasrkin Trooper]
- name: a second Piercing 2 weapon
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener,
               Gun Servitor with Multi-melta, Kasrkin Gunner with Meltagun, 4x Kasrkin Trooper]
- name: three Piercing weapons, as Piercing Crits is not counted
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Pistolier,
               Gun Servitor with Plasma cannon, Kasrkin Gunner with Meltagun,
               Kasrkin Gunner with Hot-shot volley gun, 3x Kasrkin Trooper]
- name: a fourth Piercing weapon, though it is not a choice
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Pistolier,
               Gun Servitor with Plasma cannon, Death Korps Gunner with Grenade launcher,
               Death Korps Sapper, 4x Death Korps Trooper]
- name: three Death Korps Gunners
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death Korps Gunner with Flamer, Death Korps Gunner with Meltagun,
               Death Korps Gunner with Plasma gun, 3x Death Korps Trooper]
- name: three Death Korps Gunners and the Sniper
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death Korps Gunner with Flamer, Death Korps Gunner with Meltagun,
               Death Korps Gunner with Plasma gun, Death Korps Sniper, 2x Death Korps Trooper]
- name: two Death Korps Gunners and the Sniper
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death Korps Gunner with Flamer, Death Korps Gunner with Meltagun, Death Korps Sniper,
               3x Death Korps Trooper]
- name: two Death Korps Gunners with one weapon
  problems: [same_loadout]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               2x Death Korps Gunner with Flamer, 4x Death Korps Trooper]
- name: two Subductors
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               2x Arbites Subductor, 3x Arbites Vigilant]
- name: a third Subductor
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               3x Arbites Subductor, 2x Arbites Vigilant]
- name: a second Arbites Gunner
  problems: [repeat]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Arbites Gunner with Webber, Arbites Gunner with Heavy stubber, 3x Arbites Vigilant]
- name: the two Navis machines share a selection
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Navis Surveyor, Navis C.A.T. Unit, Navis Void-jammer, Navis Gheistskull,
               2x Navis Armsman]
- name: a Gheistskull without a Void-jammer
  problems: [requires]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Navis Gheistskull, 4x Navis Armsman]
- name: a C.A.T. Unit without a Surveyor
  problems: [requires]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Navis C.A.T. Unit, 4x Navis Armsman]
- name: a second Navis Gunner
  problems: [repeat]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Navis Gunner with Meltagun, Navis Gunner with Plasma gun, 3x Navis Armsman]
- name: two Kasrkin Gunners and the Sharpshooter
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Kasrkin Gunner with Flamer, Kasrkin Gunner with Meltagun, Kasrkin Sharpshooter,
               2x Kasrkin Trooper]
- name: one Kasrkin Gunner and the Sharpshooter
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Kasrkin Gunner with Flamer, Kasrkin Sharpshooter, 3x Kasrkin Trooper]
- name: two Scion Gunners
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Tempestus Scion Gunner with Flamer, Tempestus Scion Gunner with Meltagun,
               3x Tempestus Scion Trooper]
- name: a third Scion Gunner
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Tempestus Scion Gunner with Flamer, Tempestus Scion Gunner with Meltagun,
               Tempestus Scion Gunner with Plasma gun, 2x Tempestus Scion Trooper]
- name: five Death Korps
  problems: [too_few]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               5x Death Korps Trooper]
- name: six Death Korps
  problems: []
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               6x Death Korps Trooper]
- name: seven Death Korps
  problems: [too_many]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               7x Death Korps Trooper]
- name: six Kasrkin
  problems: [too_many]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               6x Kasrkin Trooper]
- name: three Kasrkin Gunners
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Kasrkin Gunner with Flamer, Kasrkin Gunner with Meltagun,
               Kasrkin Gunner with Plasma gun, 2x Kasrkin Trooper]
- name: an agent can't be taken once from each list
  problems: [repeat]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death World Veteran, Penal Legionnaire, Pistolier, Gun Servitor with Heavy bolter,
               Mystic]
- name: a sixth Death Korps operative can't take an agent's place
  problems: [too_few]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener,
               6x Death Korps Trooper]
- name: a fourth Death Korps Gunner
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               Death Korps Gunner with Flamer, Death Korps Gunner with Meltagun,
               Death Korps Gunner with Plasma gun, Death Korps Gunner with Grenade launcher,
               2x Death Korps Trooper]
- name: two Kasrkin Gunners with one weapon
  problems: [same_loadout]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               2x Kasrkin Gunner with Flamer, 3x Kasrkin Trooper]
- name: two Scion Gunners with one weapon
  problems: [same_loadout]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Enlightener, Questkeeper,
               2x Tempestus Scion Gunner with Flamer, 3x Tempestus Scion Trooper]
- name: the Grenadier's demolition charge is a fourth Piercing weapon
  problems: [limit]
  operatives: [Interrogator, Tome-skull, Autosavant, Hexorcist, Mystic, Pistolier,
               Gun Servitor with Plasma cannon, Navis Gunner with Plasma gun, Navis Grenadier,
               3x Navis Armsman]
