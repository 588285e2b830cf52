name: Inquisitorial Agents
version: "2026-04"
faction: Imperium
accent: "#8f2440"
search_words: [Inquisition]
aliases: [Inquisitorial Agent, Inq Agents]
archetypes: [Infiltration, Recon, Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: >-
  The rules of April 2026, from transcriptions of February to August 2026, compared with card text
  of 28 October 2026.
checked: 2026-12-31
classified: true
playstyle: >-
  Odd specialists and borrowed troops hunt one quarry while they delay enemies and cancel their
  ploys.
notes:
  - >-
    The last selections are either all agents or all REQUISITIONED operatives from one group. We
    read the list as allowing no mix.
  - >-
    The C.A.T. UNIT and GHEISTSKULL share one selection. If you take one without the other, we count
    it as a whole selection.
  - >-
    The Piercing caps count each datacard weapon with Piercing on any profile, even one that is not
    a choice. Piercing Crits and grenades from equipment don’t count.
  - >-
    REQUISITIONED operatives use their own teams’ datacards from the same rules version.

selection:
  slots:
    - {count: 1, from: [Interrogator]}
    - {count: 1, from: [Tome-skull]}
    - count: 5
      name: agents
      from: &agents
        [Autosavant, Death World Veteran, Enlightener, Gun Servitor, Hexorcist, Mystic,
         Penal Legionnaire, Pistolier, Questkeeper]
    - count: 5
      name: further agents or requisitioned operatives
      from: *agents
      or_one_group:
        - name: Death Korps
          count: 6
          from: [Death Korps Bruiser, Death Korps Confidant, Death Korps Gunner, Death Korps Medic,
                 Death Korps Sapper, Death Korps Sniper, Death Korps Trooper, Death Korps Veteran,
                 Death Korps Vox-operator, Death Korps Zealot]
        - name: Exaction Squad
          from: [Arbites Castigator, Arbites Chirurgant, Arbites Gunner, Arbites Leashmaster,
                 R-VR Cyber-mastiff, Arbites Malocator, Arbites Marksman, Arbites Revelatum,
                 Arbites Subductor, Arbites Vigilant, Arbites Vox-signifier]
        - name: Imperial Navy Breachers
          from: [Navis Armsman, Navis Axejack, Navis C.A.T. Unit, Navis Endurant, Navis Gheistskull,
                 Navis Grenadier, Navis Gunner, Navis Hatchcutter, Navis Surveyor,
                 Navis Void-jammer]
        - name: Kasrkin
          from: [Kasrkin Combat Medic, Kasrkin Demo-trooper, Kasrkin Gunner, Kasrkin Recon-trooper,
                 Kasrkin Sharpshooter, Kasrkin Trooper, Kasrkin Vox-trooper]
        - name: Sisters of Silence
          from: [Sister of Silence Prosecutor, Sister of Silence Vigilator,
                 Sister of Silence Witchseeker]
        - name: Tempestus Scions
          from: [Tempestus Scion Gunner, Tempestus Scion Medic, Tempestus Scion Trooper,
                 Tempestus Scion Vox-operator]
  repeatable: [Gun Servitor, Death Korps Gunner, Death Korps Trooper, Arbites Subductor,
               Arbites Vigilant, Navis Armsman, Kasrkin Gunner, Kasrkin Trooper, SISTER OF SILENCE,
               Tempestus Scion Gunner, Tempestus Scion Trooper]
  limits:
    - {name: Piercing 2 weapons, weapon_rules: [Piercing 2], max: 1}
    - {name: Piercing weapons, weapon_rules: [Piercing], max: 3}
    - {operatives: [Gun Servitor], max: 2, different_loadouts: true}
    - name: GUN SERVITOR beside requisitioned operatives
      operatives: [Gun Servitor]
      max: 1
      when: {operatives: [REQUISITIONED]}
    - {operatives: [Death Korps Gunner], different_loadouts: true}
    - {operatives: [Death Korps Gunner, Death Korps Sniper], max: 3}
    - {operatives: [Arbites Subductor], max: 2}
    - {operatives: [Navis C.A.T. Unit], needs: [Navis Surveyor]}
    - {operatives: [Navis Gheistskull], needs: [Navis Void-jammer]}
    - {operatives: [Kasrkin Gunner], different_loadouts: true}
    - {operatives: [Kasrkin Gunner, Kasrkin Sharpshooter], max: 2}
    - {operatives: [Tempestus Scion Gunner], max: 2, different_loadouts: true}

ready_made:
  operatives:
    - Interrogator
    - Tome-skull
    - Autosavant
    - Death World Veteran
    - Enlightener
    - Gun Servitor with Multi-melta
    - Gun Servitor with Plasma cannon
    - Hexorcist
    - Mystic
    - Penal Legionnaire
    - Pistolier
    - Questkeeper
  equipment: [Inquisitorial Rosette, Armoured Bodysuits, Servo-skull, Explosive Grenades]

faction_rules:
  - name: Inquisitorial Requisition
    text: >-
      Your last selections can be REQUISITIONED operatives from one group: six Death Korps, or five
      from Exaction Squad, Imperial Navy Breachers, Kasrkin, Sisters of Silence or Tempestus Scions.
      INQUISITORIAL AGENT replaces their faction keyword throughout their datacards, so their rules
      and this team's work on each other.

      They bring none of their own team's ploys, equipment or faction rules, with two exceptions.
      Exaction Squad operatives keep Ruthless Efficiency and Repress, and Breachers keep Void
      Armour, for themselves only.
  - name: Ruthless Efficiency
    text: >-
      When one of your requisitioned Exaction Squad operatives shoots, you can pick an enemy as the
      valid target even if others from that group are in that enemy's control range. Any other
      friendly operative there still prevents the shot. This doesn't apply to frag or krak grenades.
    effects:
      - operatives: [ADEPTUS ARBITES]
        listed: true
  - name: Void Armour
    odds:
      - always: true
        operatives: [Navis Armsman, Navis Axejack, Navis C.A.T. Unit, Navis Endurant,
          Navis Gheistskull, Navis Grenadier, Navis Gunner, Navis Hatchcutter, Navis Surveyor,
          Navis Void-jammer]
        during: [shot]
        against: {weapon_rules: [Blast, Torrent], excluding_profiles: [sweeping]}
        defence_reroll: balanced
      - always: true
        operatives: [Navis Grenadier]
        during: [shot]
        against: {weapon_rules: [Blast, Torrent], excluding_profiles: [sweeping]}
        uncounted: true
    text: >-
      When one of your requisitioned Imperial Navy Breachers is shot with a Blast or Torrent weapon
      that has no sweeping profile, you can re-roll one defence die, or up to two for a GRENADIER.

      Devastating with a distance (such as 1" Devastating 1) affects such an operative only when it
      is the target of that sequence.
    effects:
      - operatives: [Navis Armsman, Navis Axejack, Navis C.A.T. Unit, Navis Endurant,
                     Navis Gheistskull, Navis Grenadier, Navis Gunner, Navis Hatchcutter,
                     Navis Surveyor, Navis Void-jammer]
        listed: true

weapon_rules:
  - name: Concealed Position
    text: An operative can use this weapon only for its first Shoot action of the battle.
  - name: Detonate
    odds:
      - {always: true, never_in_cover: true, never_obscured: true}
      - {label: Close quarters, weapons: [Remote detonator], add_rules: [Lethal 5+]}
    text: >-
      You don't pick a valid target for this weapon.

      Remote detonator: Shoot every operative within 2" of your Mine marker, unless Heavy terrain is
      wholly between that operative and the marker. None of them is in cover or obscured. Roll
      separately for each, starting with whichever you like. The marker must be in the killzone, and
      is removed when the action ends. Under the close quarters rules, this weapon has Lethal 5+.

      Gheistskull detonator: Your GHEISTSKULL is the primary target, and is neither in cover nor
      obscured. You can pick this weapon only while your GHEISTSKULL is in the killzone.
  - name: Repress
    odds:
      - {always: true, blocks: 2}
      - {always: true, during: [retaliating], strikes_first: true}
    text: >-
      While an operative uses this weapon, each of your blocks can stop two unresolved successes
      instead of one. If that operative is retaliating, you resolve the first attack die instead of
      the attacker.
  - name: Shield
    odds: [{always: true, blocks: 2}]
    text: >-
      While an operative fights or retaliates with this weapon, each of your blocks can stop two
      unresolved successes instead of one.

ploys:
  - name: Denounce
    cp_rises: 1
    kind: strategy
    text: >-
      Pick an enemy and roll a D3. In this turning point's Firefight phase, that enemy can't be
      activated or perform actions until your opponent has activated that many operatives, or until
      it is their last one left to activate. This ploy costs 1CP more for each time you have already
      used it this battle.
  - name: Intense Scrutiny
    kind: strategy
    text: >-
      When you pick a valid target for a friendly INQUISITORIAL AGENT operative, enemies within 4"
      of that operative (instead of 2") can't use cover to avoid being picked. The target must still
      be visible, and it keeps any cover save if it is more than 2" away.
  - name: Quarry
    tokens: [{name: Quarry, held_by: enemy, resets: true}]
    kind: strategy
    odds: [{add_rules: [Ceaseless]}]
    text: >-
      Pick an enemy as your quarry for this turning point. Friendly INQUISITORIAL AGENT operatives'
      weapons have Ceaseless when they shoot, fight or retaliate against your quarry. Each time your
      quarry is incapacitated this turning point, you can pick a new one.
  - name: Irrefutable Jurisdiction
    kind: strategy
    odds:
      - {label: Within 3" of an objective, defence_reroll: balanced}
      - {label: Contesting an objective, defence_reroll: ceaseless}
    text: >-
      You can re-roll one defence die when a friendly INQUISITORIAL AGENT operative is shot while
      within 3" of an objective marker. If that operative contests the marker, you can instead
      re-roll any defence dice that show one number of your choice.
  - name: Absolute Authority
    kind: firefight
    text: >-
      Use this during the battle when your opponent uses a strategy or firefight ploy, other than
      Command Re-roll or a ploy that costs 0CP. Their ploy has no effect, they get its CP back, and
      they can't use it again this turning point. You can stop each ploy only once per battle.
  - name: Relentless in Pursuit
    kind: firefight
    text: >-
      Use this when an enemy within 2" of a ready friendly INQUISITORIAL AGENT operative performs an
      action in which that enemy moves. After the move, your operative can either Reposition for
      free, ending within 2" of that enemy, or Charge for free, ending in that enemy's control
      range. If your operative can do neither, this ploy counts as unused and you get the CP back.
  - name: The Emperor's Will
    kind: firefight
    odds: [{during: [shooting, fighting], steady_weapon: true}]
    text: >-
      Use this when you activate a friendly INQUISITORIAL AGENT operative. For that activation, you
      can ignore changes to the stats of that operative and its weapons.
  - name: Intimidating Presence
    kind: firefight
    text: >-
      Use this when an enemy performs Pick Up Marker, or a mission action other than Operate Hatch.
      That enemy must be within 3" of and visible to a friendly INQUISITORIAL AGENT operative, or
      within 6" of and visible to your MYSTIC. The action costs 1 more AP. If your opponent can't or
      won't pay, the action isn't performed and they get its AP back.

equipment:
  - name: Inquisitorial Rosette
    aliases: [Inquistorial Rosette]
    once_per: battle
    text: >-
      Once per battle, when you activate a friendly INQUISITORIAL AGENT operative in a turning point
      in which you have used Quarry, you can make a different enemy your quarry for the rest of that
      turning point.
  - name: Combat Daggers
    text: >-
      Every friendly INQUISITORIAL AGENT operative gains this melee weapon. The weapon has +1 Atk
      when a SISTER OF SILENCE uses it.
    melee:
      - Combat dagger | 3 | 4+ | 3/4
    effects:
      - excluding: [Tome-skull, Autosavant, Mystic, R-VR Cyber-mastiff, Navis C.A.T. Unit,
                    Navis Gheistskull, SISTER OF SILENCE]
        melee:
          - Combat dagger | 3 | 4+ | 3/4
      - operatives: [SISTER OF SILENCE]
        melee:
          - Combat dagger | 4 | 4+ | 3/4
  - name: Armoured Bodysuits
    odds:
      - always: true
        operatives: [Interrogator, Death World Veteran, Enlightener, Hexorcist, Mystic,
          Penal Legionnaire, Pistolier, Questkeeper, Death Korps Bruiser, Death Korps Confidant,
          Death Korps Gunner, Death Korps Medic, Death Korps Sapper, Death Korps Sniper,
          Death Korps Trooper, Death Korps Veteran, Death Korps Vox-operator, Death Korps Zealot,
          Navis C.A.T. Unit, Navis Gheistskull]
        during: [shot]
        uncounted: true
    text: >-
      When a friendly INQUISITORIAL AGENT operative with a 5+ Save (not a TOME-SKULL) is shot, you
      can retain one defence die that shows 4 as a normal success.
    effects:
      - operatives: [Interrogator, Death World Veteran, Enlightener, Hexorcist, Mystic,
                     Penal Legionnaire, Pistolier, Questkeeper, Death Korps Bruiser,
                     Death Korps Confidant, Death Korps Gunner, Death Korps Medic,
                     Death Korps Sapper, Death Korps Sniper, Death Korps Trooper,
                     Death Korps Veteran, Death Korps Vox-operator, Death Korps Zealot,
                     Navis C.A.T. Unit, Navis Gheistskull]
        line: When it is shot, one defence die of 4 can be a normal success.
  - name: Servo-skull
    once_per: battle
    text: >-
      Once per battle, a mission action costs one friendly INQUISITORIAL AGENT operative 1 less AP.

weapon_aliases:
  Extended stock autopistol: Extended stock relic autopistol
  Knifer: Knife
  Executor greatblade: Executioner greatblade

operatives:
  - name: Interrogator
    aliases: [Interrogator Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, LEADER, INTERROGATOR]
    ranged:
      - Extended stock relic autopistol | 4 | 3+ | 2/4 | Range 12", Lethal 5+
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Inquisitorial Tomes
        odds:
          - {combines: true, label: Denunciation, aura: true, add_attacks: 1}
          - {label: Sanctification, aura: true, enemy_weapon: {add_attacks: -1}}
        text: >-
          You can use this as a STRATEGIC GAMBIT while this operative is in the killzone, when you
          activate this operative, or both. Pick one tome for this operative and one for your
          TOME-SKULL, the same or different. Each has only the tome picked for it.

          Denunciation: A friendly INQUISITORIAL AGENT operative's weapons have +1 Atk when it
          shoots, fights or retaliates against an enemy within 2" of a friendly operative with this
          tome.

          Sanctification: An enemy's weapons have -1 Atk when it shoots, fights or retaliates
          against a friendly INQUISITORIAL AGENT operative within 2" of a friendly operative with
          this tome.

  - name: Tome-skull
    apl: 2
    move: 6"
    save: 5+
    wounds: 5
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, TOME-SKULL]
    ignored_by_kill_op: true
    abilities:
      - name: Consecrated Tome
        text: >-
          This operative can have a tome from your INTERROGATOR's Inquisitorial Tomes, and keeps
          that tome even after the INTERROGATOR leaves the killzone.
      - name: Machine
        text: >-
          This operative can perform only Reposition, Dash, Charge and Fall Back, and can't
          retaliate or assist in a fight.

          For control of markers, this operative's APL counts as 1 lower, which is cumulative with
          any changes to its APL stat. While in cover with a Conceal order, it is a valid target
          only from within 2", whatever other rules (such as Seek or Vantage terrain) say.
      - &expendable
        name: Expendable
        text: >-
          Your opponent's kill or elimination op ignores this operative: it isn't one of your
          starting operatives, and incapacitating it doesn't count. Victory conditions and VPs that
          need operatives to escape, survive or be incapacitated by enemies ignore it too, both in
          how many must and in how many did.
      - name: Group Activation
        text: >-
          When either this operative or your INTERROGATOR is expended, you must activate the other
          next, if it is ready and able. Your opponent then activates as usual.

  - name: Autosavant
    aliases: [Autosavant Agent]
    apl: 2
    move: 6"
    save: 4+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, AUTOSAVANT]
    melee:
      - Mechanical appendages | 3 | 5+ | 1/2
    abilities:
      - name: Scrivener
        text: >-
          While this operative is in the killzone, you gain 1CP each time your opponent uses a ploy
          that they have already used this battle, other than Command Re-roll. You can gain at most
          2CP per turning point this way.
      - name: Irrefutable Report
        text: >-
          This operative controls every objective marker that it contests, and every one of your
          mission markers that it contests. This overrides all other rules.
      - name: Lightly Armed
        text: >-
          This operative can use only the weapons on its datacard, and can't perform unique actions.
        effects:
          - on_equipment: Explosive Grenades
            line: The AUTOSAVANT can't use them.
          - on_equipment: Utility Grenades
            line: The AUTOSAVANT can't use them.

  - name: Death World Veteran
    aliases: [Death World Veteran Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, DEATH WORLD VETERAN]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Knife | 1 | 2+ | 5/7 | Lethal 5+
      - Polearm | 4 | 3+ | 4/5
    abilities:
      - name: Hunter
        text: This operative can Charge while it has a Conceal order.
      - name: Weathered
        once_per: turning point
        odds: [{during: [fighting, retaliating], ignore_normal_hits: 1}]
        text: >-
          Once per turning point, in the Resolve Attack Dice step while this operative fights or
          retaliates, you can ignore the damage that one normal success deals to it.

  - name: Enlightener
    aliases: [Enlightener Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, ENLIGHTENER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Paired blades | 4 | 3+ | 3/5 | Balanced, Rending
    abilities:
      - name: No Escape
        text: >-
          When an enemy in this operative's control range would Fall Back, you can roll a D6.
          Subtract 1 if that enemy's Wounds stat is higher than this operative's, and add 1 if that
          enemy is wounded. On a 4+, that enemy can't Fall Back in this activation or counteraction,
          and loses the AP that it spent.
      - name: Extract Information
        text: You gain 1CP each time an enemy is incapacitated in this operative's control range.

  - name: Gun Servitor
    aliases: [Requisitioned Gun Servitor]
    apl: 1
    move: 5"
    save: 4+
    wounds: 11
    base: 32
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, GUN SERVITOR]
    ranged:
      - Heavy bolter (focused) | 5 | 4+ | 4/5 | Heavy (Dash only), Piercing Crits 1
      - Heavy bolter (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Piercing Crits 1, Torrent 1"
      - Multi-melta | 4 | 4+ | 6/3 | Devastating 4, Heavy (Dash only), Piercing 2
      - Plasma cannon (standard) | 4 | 4+ | 4/6 | Blast 2", Heavy (Dash only), Piercing 1
      - Plasma cannon (supercharge) | 4 | 4+ | 5/6 | Blast 2", Heavy (Dash only), Hot, Lethal 5+, Piercing 1
    melee:
      - Servo claw | 3 | 4+ | 4/5
    options:
      - Heavy bolter or Multi-melta or Plasma cannon
    abilities:
      - name: Lobotomised
        text: >-
          When you activate this operative, it has +1 APL for that activation if another friendly
          INQUISITORIAL AGENT operative (not a GUN SERVITOR) is within 3" and either is visible to
          the other.

  - name: Hexorcist
    aliases: [Hexorcist Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, HEXORCIST]
    ranged:
      - Shotgun | 4 | 3+ | 3/3 | Range 6"
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Hexorcise
        odds:
          - {always: true, during: [fighting, retaliating], enemy_weapon: {no_rerolls: true}}
          - {label: Enemy within 6", aura: true, enemy_weapon: {no_rerolls: true}}
          - {label: Enemy within 6", aura: true, during: [shooting], uncounted: true}
        text: >-
          Attack and defence dice can't be re-rolled for an enemy that is within 6" of this
          operative and visible to it.
      - name: Chasten
        ap: 1
        text: >-
          Pick an enemy within 6" that is a valid target for this operative, and one additional rule
          or unique action on that enemy's datacard. That enemy loses the rule or action until the
          end of its next activation. You can't pick a weapon rule, or a rule that makes the kill or
          elimination op ignore that enemy. This operative can't do this while in an enemy's control
          range.

  - name: Mystic
    aliases: [Mystic Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, PSYKER, MYSTIC]
    ranged:
      - Autopistol | 4 | 2+ | 2/3 | Range 8", Seek
    melee:
      - Fists | 3 | 5+ | 2/3
    abilities:
      - name: Icon Bearer
        text: >-
          When you work out who controls a marker, this operative's APL counts as 1 higher. That is
          cumulative with any changes to its APL stat.
      - name: Lightly Armed
        text: This operative can use only the weapons on its datacard.
        effects:
          - on_equipment: Explosive Grenades
            line: The MYSTIC can't use them.
      - name: Scry
        ap: 1
        odds:
          - {label: "Guidance, a fail becomes a success", aura: true, fails_to_normals: 1}
          - {label: "Guidance, a success becomes critical", aura: true, normals_to_crits: 1}
          - {label: "Protection, a fail becomes a save", aura: true, failed_saves_to_normals: 1}
          - {label: "Protection, a save becomes critical", aura: true, saves_to_crits: 1}
        text: >-
          PSYCHIC. Pick a friendly INQUISITORIAL AGENT operative within 6", and give it one of the
          PSYCHIC effects below. The effect lasts until this operative starts its next activation,
          is incapacitated or performs Scry again. This operative can't do this while in an enemy's
          control range.

          Guidance: Each time you roll that operative's attack dice, you can retain one fail as a
          normal success, or one normal success as a critical success.

          Protection: You can do the same each time you roll that operative's defence dice.

  - name: Penal Legionnaire
    aliases: [Penal Legionnaire Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, PENAL LEGIONNAIRE]
    ranged:
      - Hand flamer | 4 | 2+ | 3/3 | Range 6", Saturate, Torrent 1"
    melee:
      - Chainsword | 4 | 4+ | 4/5
    abilities:
      - name: Chem-mask
        odds:
          - {always: true, ignore_injury: true}
          - {always: true, during: [fighting, retaliating], enemy_weapon: {remove_rules: [Shock]}}
        text: >-
          Enemies' Shock and Stun have no effect on this operative. You can ignore changes to its
          APL, and the changes that being injured makes to its stats.
      - name: Cruel
        odds: [{always: true, against: {wounded: true}, add_rules: [Relentless]}]
        text: >-
          This operative's weapons have Relentless when it shoots, fights or retaliates against a
          wounded enemy.

  - name: Pistolier
    aliases: [Pistolier Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, PISTOLIER]
    ranged:
      - Scoped plasma pistol (standard) | 4 | 3+ | 3/5 | Range 12", Piercing 1
      - Scoped plasma pistol (supercharge) | 4 | 3+ | 4/5 | Range 12", Hot, Lethal 5+, Piercing 1
      - Suppressed autopistol | 4 | 3+ | 2/3 | Range 8", Silent
    melee:
      - Fists | 3 | 4+ | 2/3
    abilities:
      - name: Pistolier
        odds: [{always: true, weapon_kind: ranged, steady_hit: true}]
        text: You can ignore changes to the Hit of this operative's ranged weapons.
      - name: Pistol Barrage
        ap: 1
        text: >-
          This operative performs Shoot twice for free, despite action restrictions: once with its
          scoped plasma pistol (either profile) and once with its suppressed autopistol, starting
          with either. It can't do this while it has a Conceal order, or in the same activation as
          another Shoot action, before or after.

  - name: Questkeeper
    aliases: [Questkeeper Agent]
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, INQUISITION, QUESTKEEPER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Eviscerator | 4 | 4+ | 5/6 | Brutal
    abilities:
      - name: Irrepressible Purpose
        odds: [{always: true, last_strike: true}]
        text: >-
          When a Fight action incapacitates this operative, you can strike the enemy in that fight
          with one unresolved success before you remove this operative.
      - name: Zealot
        odds: [{always: true, shrug_normal_on: 5, shrug_critical_on: 5}]
        text: >-
          Roll a D6 each time an attack die deals 3 or more damage to this operative. On a 5+, that
          die deals 1 less damage.

  - name: Death Korps Bruiser
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, BRUISER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Trench club | 4 | 3+ | 3/3 | Shock
    abilities:
      - name: Bruiser
        once_per: turning point
        odds:
          - {always: true, last_strike: true}
          - {label: Ignore a normal success, during: [fighting, retaliating], ignore_normal_hits: 1}
        text: >-
          Once per turning point, in the Resolve Attack Dice step while this operative fights or
          retaliates, you can ignore the damage that one normal success deals to it.

          When a Fight action incapacitates this operative, you can strike the enemy in that fight
          with one unresolved success before you remove this operative.

  - name: Death Korps Confidant
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, CONFIDANT]
    ranged:
      - Bolt pistol | 4 | 4+ | 3/4 | Range 8"
      - Boltgun | 4 | 4+ | 3/4
      - Lasgun | 4 | 4+ | 2/3
      - Relic laspistol | 4 | 4+ | 2/4 | Range 8", Lethal 5+
    melee:
      - Bayonet | 3 | 4+ | 2/3
      - Chainsword | 4 | 4+ | 4/5
    options:
      - Boltgun or Lasgun; Bayonet
      - Bolt pistol or Relic laspistol; Chainsword
    abilities:
      - name: Second in Command
        text: >-
          This rule has no effect in this kill team, which has no WATCHMASTER or GUARDSMAN ORDERS.
      - name: Directive
        text: >-
          When you activate this operative, you can pick another ready friendly INQUISITORIAL AGENT
          operative within 6" and visible to it. Activate the one you picked as soon as this
          operative is expended, before your opponent activates. A TROOPER activated this way
          ignores its Group Activation.

  - name: Death Korps Gunner
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, GUNNER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 4+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 4+ | 4/5 | Piercing 1
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 4+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 4+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Bayonet | 3 | 4+ | 2/3
    options:
      - Flamer or Grenade launcher or Meltagun or Plasma gun

  - name: Death Korps Medic
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, MEDIC]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - &medic
        name: Medic!
        once_per: turning point
        text: >-
          You can use this the first time in each turning point that another friendly INQUISITORIAL
          AGENT operative within 3" of this operative and visible to it would be incapacitated. You
          can't if either is in an enemy's control range, or if this operative is incapacitated or
          would be a primary or secondary target of that Shoot action.

          The saved operative stays on 1 wound and can't be incapacitated for the rest of the
          action. It can then Dash for free, ending in this operative's control range. Each of the
          two has -1 APL until the end of its own next activation. If this happens during the saved
          operative's activation, that activation ends.
      - &medikit
        name: Medikit
        ap: 1
        text: >-
          Pick a friendly INQUISITORIAL AGENT operative in this operative's control range. It
          regains up to 2D3 lost wounds. You can't pick one that Medic! saved this turning point.
          This operative can't do this while in an enemy's control range.

  - name: Death Korps Sapper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, SAPPER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
      - Remote detonator | 4 | 2+ | 5/6 | Heavy (Dash only), Limited 1, Piercing 1, Silent, Detonate
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Mine Layer
        text: >-
          This operative starts the battle carrying your Mine marker, and can perform Pick Up Marker
          on it. Each time this operative puts that marker down with Place Marker, it can
          immediately Dash for free.

  - name: Death Korps Sniper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, SNIPER]
    ranged:
      - Long-las (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Long-las (mobile) | 4 | 3+ | 3/4
      - Long-las (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Bayonet | 3 | 4+ | 2/3

  - name: Death Korps Trooper
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, TROOPER]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate another ready friendly TROOPER next, if
          you can. Your opponent then activates as usual, so this never chains more than two.

  - name: Death Korps Veteran
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, VETERAN]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bionic arm | 3 | 4+ | 4/5
    abilities:
      - name: Veteran Guardsman
        text: This rule has no effect in this kill team, which has no GUARDSMAN ORDERS.
      - name: Bionics
        odds: [{always: true, reduce_normal_from: 3}]
        text: This operative takes 1 less damage from Normal Dmg of 3 or more.

  - name: Death Korps Vox-operator
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, VOX-OPERATOR]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: Relay Orders
        text: This rule has no effect in this kill team, which has no GUARDSMAN ORDERS.
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Pick another friendly INQUISITORIAL AGENT operative within 6" of this operative
          and visible to it. The one you pick has +1 APL until the end of its next activation. This
          operative can't do this while in an enemy's control range.

  - name: Death Korps Zealot
    apl: 2
    move: 6"
    save: 5+
    wounds: 7
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, ZEALOT]
    ranged:
      - Lasgun | 4 | 4+ | 2/3
    melee:
      - Bayonet | 3 | 4+ | 2/3
    abilities:
      - name: The Emperor Protects
        odds: [{always: true, defence_reroll: relentless}]
        text: When this operative is shot, you can re-roll any of its defence dice.
      - name: Uplifting Primer
        odds:
          - {always: true, add_rules: [Severe]}
          - {label: Within 3" of the Zealot, aura: true, add_rules: [Severe]}
        text: >-
          SUPPORT. The weapons of every friendly INQUISITORIAL AGENT operative within 3" of this
          operative have Severe.

  - name: Arbites Castigator
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, CASTIGATOR]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Excruciator maul | 4 | 3+ | 5/5 | Rending, Shock
    abilities:
      - name: Engendered Focus
        odds: [{always: true, steady_weapon: true}]
        text: >-
          Apart from changes to its Save, you can ignore changes to the stats of this operative and
          its weapons.
      - name: Zealous Dedication
        odds: [{always: true, shrug_normal_on: 5, shrug_critical_on: 5}]
        text: >-
          Roll a D6 each time an attack die deals 3 or more damage to this operative. On a 5+, that
          die deals 1 less damage.
      - name: Castigator's Arrest
        text: >-
          While exactly one enemy is in this operative's control range, that enemy can't Fall Back.

  - name: Arbites Chirurgant
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, MEDIC, CHIRURGANT]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - *medic
      - *medikit

  - name: Arbites Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, GUNNER]
    ranged:
      - Grenade launcher | 5 | 4+ | 4/5 | Piercing 1
      - Heavy stubber (focused) | 5 | 4+ | 4/5 | Heavy (Dash only)
      - Heavy stubber (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Torrent 1"
      - Webber | 4 | 3+ | 4/5 | Range 12", Severe, Stun
    melee:
      - Repression baton | 3 | 4+ | 2/3
    options:
      - Grenade launcher or Heavy stubber or Webber

  - name: Arbites Leashmaster
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, LEASHMASTER]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
      - Shotpistol | 4 | 4+ | 3/3 | Range 8"
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Handler
        text: >-
          When you activate this operative, you can activate your R-VR CYBER-MASTIFF along with it,
          if the mastiff is ready. The two perform their actions one at a time, in any sequence you
          like.
      - name: Attack Pattern
        odds:
          - label: Aggressive
            combines: true
            aura: true
            operatives: [R-VR Cyber-mastiff]
            weapon_kind: melee
            add_rules: [Relentless]
          - {label: Defensive, aura: true, operatives: [R-VR Cyber-mastiff], improve_save: 1}
        text: >-
          STRATEGIC GAMBIT in the first turning point. Your R-VR CYBER-MASTIFF gains two of these
          attack patterns for the battle.

          Aggressive: Its melee weapons have Relentless.

          Swift: It has +2" Move.

          Defensive: Its Save improves by 1.
      - name: R-VR Command
        ap: 0
        text: Swap one of your R-VR CYBER-MASTIFF's attack patterns for another.

  - name: R-VR Cyber-mastiff
    aliases: [Cyber-mastiff, Arbites R-VR Cyber-mastiff]
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, R-VR CYBER-MASTIFF]
    melee:
      - Mechanical bite | 4 | 4+ | 3/5 | Lethal 5+
    abilities:
      - name: Beast
        text: >-
          This operative can use only the weapons on its datacard. It can perform only Reposition,
          Dash, Charge, Fall Back, Fight, Guard, Apprehend, Pick Up Marker and Place Marker.
        effects:
          - on_equipment: Explosive Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
          - on_equipment: Utility Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
      - name: Apprehend
        tokens: [{name: Apprehended, held_by: enemy}]
        ap: 0
        odds: [{aura: true, enemy_weapon: {improve_hit: -1, like_injury: true}}]
        text: >-
          Pick an enemy in this operative's control range (there must be one). That enemy can't Fall
          Back, and its weapons' Hit is 1 worse, which isn't cumulative with being injured. This
          lasts until that enemy is out of this operative's control range, or this operative
          performs Apprehend again.

  - name: Arbites Malocator
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, MALOCATOR]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Acute Focus
        text: >-
          Once in each of this operative's activations, Veriscant, Pick Up Marker, Place Marker or a
          mission action costs it 1 less AP.
      - name: Veriscant
        tokens: [{name: Veriscant, held_by: enemy}]
        ap: 1
        odds: [{aura: true, add_rules: [Lethal 5+, Severe]}]
        text: >-
          Pick an enemy visible to this operative. The weapons of each friendly INQUISITORIAL AGENT
          operative have Lethal 5+ and Severe when shooting, fighting or retaliating against that
          enemy. This lasts until this operative starts its next activation, is incapacitated or
          performs Veriscant again. This operative can't do this while in an enemy's control range.

  - name: Arbites Marksman
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, MARKSMAN]
    ranged:
      - Executioner shotgun (concealed) | 4 | 2+ | 4/0 | Devastating 4, Heavy, Silent, Concealed Position
      - Executioner shotgun (mobile) | 4 | 3+ | 4/4
      - Executioner shotgun (stationary) | 4 | 2+ | 4/0 | Devastating 4, Heavy
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Optics
        ap: 1
        odds:
          - {weapons: [Executioner shotgun], never_obscured: true}
          - weapons: [Executioner shotgun]
            weapon_profiles: [concealed, stationary]
            add_rules: [Lethal 5+]
        text: >-
          Until this operative's next activation starts, enemies can't be obscured when it shoots
          its executioner shotgun, and that weapon's concealed and stationary profiles have Lethal
          5+. This operative can't do this while in an enemy's control range.

  - name: Arbites Revelatum
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, REVELATUM]
    ranged:
      - Scoped shotpistol (short range) | 4 | 3+ | 3/3 | Range 8", Lethal 5+
      - Scoped shotpistol (long range) | 4 | 3+ | 3/3
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: First in the Field
        text: >-
          STRATEGIC GAMBIT in the first turning point. This operative can immediately Reposition for
          free, provided it is wholly within your drop zone.
      - name: Spot
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          Pick an enemy within 8" of this operative and visible to it. For the rest of the turning
          point, each time a friendly INQUISITORIAL AGENT operative shoots that enemy, you can give
          the shooter's ranged weapons Seek Light and stop that enemy being obscured. This operative
          can't do this while in an enemy's control range.

  - name: Arbites Subductor
    apl: 2
    move: 6"
    save: 3+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, SUBDUCTOR]
    ranged:
      - Shotpistol | 4 | 4+ | 3/3 | Range 8"
    melee:
      - Shock maul & assault shield | 4 | 4+ | 4/4 | Shock, Repress
    abilities:
      - name: Stubborn Subjugator
        odds: [{always: true, weapon_kind: melee, steady_hit: true}]
        text: You can ignore changes to the Hit of this operative's melee weapons.

  - name: Arbites Vigilant
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, VIGILANT]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Close Quarters Vigilance
        text: >-
          This operative can Shoot (but not Guard) while in an enemy's control range, if it is
          counteracting or hasn't performed Charge in this activation. It can still Charge after it
          shoots.

  - name: Arbites Vox-signifier
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ADEPTUS ARBITES, REQUISITIONED, VOX-SIGNIFIER]
    ranged:
      - Combat shotgun (close range) | 4 | 3+ | 4/4 | Range 6"
      - Combat shotgun (long range) | 4 | 5+ | 2/2
    melee:
      - Repression baton | 3 | 4+ | 2/3
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Pick another friendly INQUISITORIAL AGENT operative visible to this operative.
          The one you pick has +1 APL until the end of its next activation. This operative can't do
          this while in an enemy's control range.

  - name: Navis Armsman
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, ARMSMAN]
    ranged:
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Group Activation
        text: >-
          When this operative is expended, you must activate another ready friendly ARMSMAN next, if
          you can. Your opponent then activates as usual, so this never chains more than two.

  - name: Navis Axejack
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, AXEJACK]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Power weapon | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - name: Emboldened
        odds: [{label: After a Charge, shrug_normal_on: 5, shrug_critical_on: 5}]
        text: >-
          In a turning point in which this operative has performed Charge, roll a D6 each time an
          attack die deals it 3 or more damage. On a 5+, that die deals 1 less damage.

  - name: Navis C.A.T. Unit
    apl: 2
    move: 8"
    save: 5+
    wounds: 5
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, C.A.T. UNIT]
    ignored_by_kill_op: true
    selections: 0.5
    abilities:
      - name: Machine
        text: >-
          This operative can perform only Reposition, Dash, Charge, Fall Back and Spot, and can't
          climb, jump, retaliate or assist in a fight. It can't be activated or perform actions
          while in an enemy's control range, or once your SURVEYOR is incapacitated. The turning
          point can end while it is still ready.

          For control of markers, this operative's APL counts as 1 lower, which is cumulative with
          any changes to its APL stat. While in cover with a Conceal order, it is a valid target
          only from within 2", whatever other rules (such as Seek or Vantage terrain) say. Check
          what is visible to this operative from any part of its miniature.
      - *expendable
      - name: Spot
        tokens: [{name: Spotted, held_by: enemy, resets: true}]
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          Pick an enemy visible to this operative. Each time a friendly INQUISITORIAL AGENT
          operative shoots that enemy, you can give the shooter's ranged weapons Seek Light and stop
          that enemy being obscured. This lasts until the turning point ends, that enemy stops being
          visible to this operative, or this operative performs Spot again. This operative can't do
          this while in an enemy's control range.

  - name: Navis Endurant
    apl: 2
    move: 4"
    save: 2+
    wounds: 11
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, ENDURANT]
    ranged:
      - Navis heavy shotgun (close range) | 4 | 3+ | 3/3 | Range 6", Relentless
      - Navis heavy shotgun (long range) | 4 | 5+ | 1/2 | Relentless
    melee:
      - Shield bash | 3 | 4+ | 1/2 | Brutal, Shield
    abilities:
      - name: Breachwall
        text: >-
          Your opponent can't pick another friendly INQUISITORIAL AGENT operative as a valid target
          if its base touches this operative's, and this operative is intervening and has an Engage
          order. This has no effect while two or more other friendly operatives touch this
          operative's base.
      - name: Disengage
        text: Fall Back costs this operative 1 less AP.

  - name: Navis Gheistskull
    apl: 2
    move: 8"
    save: 5+
    wounds: 5
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, GHEISTSKULL]
    ignored_by_kill_op: true
    selections: 0.5
    abilities:
      - name: Machine
        text: >-
          This operative can perform only Reposition, Dash, Charge, Fall Back and Boost, and can't
          retaliate or assist in a fight.

          For control of markers, this operative's APL counts as 1 lower, which is cumulative with
          any changes to its APL stat. While in cover with a Conceal order, it is a valid target
          only from within 2", whatever other rules (such as Seek or Vantage terrain) say.
      - *expendable
      - name: Boost
        ap: 1
        once_per: battle
        text: >-
          This operative has +6" Move until the end of the activation. It can do this once per
          battle, and not in the first turning point.

  - name: Navis Grenadier
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, GRENADIER]
    ranged:
      - Demolition charge | 4 | 3+ | 4/6 | Range 3", Blast 2", Heavy (Reposition only), Limited 1, Piercing 1, Saturate
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Grenadier
        odds:
          - {always: true, weapons: [Frag grenade, Krak grenade], improve_hit: 1}
          - always: true
            ranged:
              - Frag grenade | 4 | 4+ | 2/4 | Range 6", Blast 2", Saturate
              - Krak grenade | 4 | 4+ | 4/5 | Range 6", Piercing 1, Saturate
        text: >-
          This operative can use frag, krak and stun grenades (universal equipment) whether or not
          you took them, and spends none of your limited uses. The Hit of its frag and krak grenades
          improves by 1.
        effects:
          - on_equipment: Explosive Grenades
            line: Your GRENADIER spends no uses, and improves their Hit by 1.
          - on_equipment: Utility Grenades
            line: Your GRENADIER's stun grenades spend no uses.

  - name: Navis Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 9
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, GUNNER]
    ranged:
      - Meltagun | 4 | 4+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Navis las-volley (focused) | 5 | 4+ | 4/5 | Heavy (Dash only), Rending
      - Navis las-volley (sweeping) | 4 | 4+ | 4/5 | Heavy (Dash only), Rending, Torrent 1"
      - Plasma gun (standard) | 4 | 4+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 4+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Navis las-volley or Meltagun or Plasma gun

  - name: Navis Hatchcutter
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, HATCHCUTTER]
    ranged:
      - Autopistol | 4 | 4+ | 2/3 | Range 8"
    melee:
      - Chainfist | 4 | 4+ | 5/6 | Brutal, Rending
    abilities:
      - name: Weld Shut
        ap: 1
        text: >-
          Pick a closed hatchway in this operative's control range (it must be within 1" of one).
          Until that hatchway is opened, opening it with Operate Hatch costs every other operative 1
          more AP. This operative can't do this while in an enemy's control range.
      - name: Breach Point
        ap: 1
        text: >-
          Pick a terrain feature in this operative's control range (there must be one). Place one of
          your Breach markers in this operative's control range, as near that feature as you can.
          For any operative within 1" of the marker, parts of the feature up to 1" thick are
          Accessible terrain. This operative can't do this while in an enemy's control range.

  - name: Navis Surveyor
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, SURVEYOR]
    ranged:
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Wayfind
        ap: 1
        text: >-
          SUPPORT. Pick another friendly INQUISITORIAL AGENT operative (not a C.A.T. UNIT or
          GHEISTSKULL) that is within 6" of and visible to either this operative or your C.A.T.
          UNIT. The one you pick has +1 APL until the end of its next activation. A Comms Device
          helps only if the operative you measure from controls that marker. This operative can't do
          this while in an enemy's control range.
      - name: Remote Control
        ap: 1
        text: >-
          Your C.A.T. UNIT, which must be in the killzone, can immediately perform one free action,
          moving at most 3" during that action. This operative can't do this while in an enemy's
          control range.

  - name: Navis Void-jammer
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, REQUISITIONED, VOID-JAMMER]
    ranged:
      - Gheistskull detonator | 4 | 3+ | 3/4 | Blast 1", Lethal 4+, Limited 1, Silent, Stun, Detonate
      - Navis shotgun (close range) | 4 | 3+ | 3/3 | Range 6"
      - Navis shotgun (long range) | 4 | 5+ | 1/2
    melee:
      - Navis hatchet | 3 | 4+ | 3/4
    abilities:
      - name: Interference Pulse
        ap: 1
        text: >-
          Pick an enemy within 8" of your GHEISTSKULL and visible to the GHEISTSKULL, which must be
          in the killzone. Roll a D6, adding 1 if that enemy is a valid target for the GHEISTSKULL.
          On a 3+, that enemy has -1 APL until the end of its next activation. This operative can't
          do this while in an enemy's control range.

  - name: Kasrkin Combat Medic
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, MEDIC, COMBAT MEDIC]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *medic
      - name: Medikit
        ap: 0
        text: >-
          Pick a friendly INQUISITORIAL AGENT operative in this operative's control range. It
          regains up to 2D3 lost wounds. You can't pick one that Medic! saved this turning point.
          This operative can't do this while in an enemy's control range.

  - name: Kasrkin Demo-trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, DEMO-TROOPER]
    ranged:
      - Hot-shot laspistol | 4 | 3+ | 3/4 | Range 8"
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Melta Mine
        text: >-
          This operative starts the battle carrying your Melta Mine marker, and can perform Pick Up
          Marker on it. Each time this operative puts that marker down with Place Marker, it can
          immediately Dash for free. The marker can't be placed in an enemy's control range. If this
          operative is incapacitated while carrying the marker and there is nowhere to place it,
          remove them both.
      - name: Proximity Mine
        text: >-
          As soon as your Melta Mine marker is in the control range of any other operative, friendly
          or enemy, remove the marker and deal that operative 2D6+3 damage. If that operative
          survives, any action it is performing ends, even unfinished. If it can't be placed there,
          move it as little as needed. The DEMO-TROOPER never sets off the mine or takes damage from
          it.
      - name: Blast Padding
        odds:
          - always: true
            during: [shot]
            against: {weapon_rules: [Blast, Torrent], excluding_profiles: [sweeping]}
            defence_reroll: balanced
        text: >-
          When this operative is shot with a Blast or Torrent weapon that has no sweeping profile,
          you can re-roll one defence die. Devastating with a distance (such as 1" Devastating 1)
          affects this operative only when it is the target of that sequence.

  - name: Kasrkin Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, GUNNER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 3+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 3+ | 4/5 | Piercing 1
      - Hot-shot volley gun (focused) | 5 | 3+ | 3/4 | Piercing Crits 1
      - Hot-shot volley gun (sweeping) | 4 | 3+ | 3/4 | Piercing Crits 1, Torrent 1"
      - Meltagun | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Flamer or Grenade launcher or Hot-shot volley gun or Meltagun or Plasma gun

  - name: Kasrkin Recon-trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, RECON-TROOPER]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Reconnoitre Killzone
        text: >-
          This rule has no effect in this kill team, which can't use the Kasrkin's Relocate ploy.
      - name: Auspex Scan
        ap: 1
        odds: [{aura: true, never_obscured: true}]
        text: >-
          Enemies are being scanned while they are within 8" of this operative. A scanned enemy
          can't be obscured when a friendly INQUISITORIAL AGENT operative shoots it. This lasts
          until this operative starts its next activation or is incapacitated. This operative can't
          do this while in an enemy's control range.

  - name: Kasrkin Sharpshooter
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, SHARPSHOOTER]
    ranged:
      - Hot-shot marksman rifle (concealed) | 4 | 2+ | 3/3 | Devastating 3, Heavy, Silent, Concealed Position
      - Hot-shot marksman rifle (mobile) | 4 | 3+ | 3/4
      - Hot-shot marksman rifle (stationary) | 4 | 2+ | 3/3 | Devastating 3, Heavy
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Camo Cloak
        odds:
          - always: true
            during: [shot]
            extra_or_critical_cover: true
            enemy_weapon: {remove_rules: [Saturate]}
        text: >-
          When this operative is shot, Saturate has no effect. If it can retain a cover save, you
          can either retain one more, or retain one as a critical success. That isn't cumulative
          with the better cover saves from Vantage terrain.

  - name: Kasrkin Trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, TROOPER]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Adaptive Equipment
        text: >-
          Each turning point, your TROOPERS between them can perform Smoke Grenade once and Stun
          Grenade once (universal equipment). This spends none of the uses you have from equipment.
        effects:
          - on_equipment: Utility Grenades
            line: >-
              Your TROOPERS also share one smoke and one stun grenade each turning point, which
              spend no uses.

  - name: Kasrkin Vox-trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 28
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, VOX-TROOPER]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Battle Comms
        ap: 1
        text: >-
          Pick another friendly INQUISITORIAL AGENT operative at any distance. The one you pick has
          +1 APL until the end of its next activation, to a maximum of 3 after all APL changes. This
          operative can do this twice in its activation, but not while in an enemy's control range.

  - name: Sister of Silence Prosecutor
    aliases: [Prosecutor]
    apl: 2
    move: 6"
    save: 3+
    wounds: 8
    base: 32
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ANATHEMA PSYKANA, REQUISITIONED, SISTER OF SILENCE,
               PROSECUTOR]
    ranged:
      - Boltgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 4 | 4+ | 2/3
    abilities:
      - &psychic-null
        name: Psychic Null
        # Taking 20 off a Dmg stat brings it down to `damage_limit`, or to 0 without one.
        odds:
          - always: true
            during: [shot]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon:
              add_normal_damage: -20
              add_critical_damage: -20
              remove_rules: [Devastating]
          - always: true
            during: [fighting, retaliating]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon: {add_normal_damage: -20, damage_limit: 3}
          - always: true
            during: [fighting, retaliating]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon: {add_critical_damage: -20, damage_limit: 4}
          - always: true
            during: [fighting, retaliating]
            against: {weapon_rules: [PSYCHIC]}
            enemy_weapon: {remove_rules: [Lethal, Rending, Severe, Shock]}
        text: >-
          This operative takes no damage from PSYCHIC ranged weapons. PSYCHIC actions can't pick it,
          and it never counts as within their distances.

          Operatives within 6" of this operative can't use actions, additional rules or ranged
          weapons that are PSYCHIC. Their PSYCHIC melee weapons lose all weapon rules and have Dmg
          of at most 3/4.

  - name: Sister of Silence Vigilator
    aliases: [Vigilator]
    apl: 2
    move: 6"
    save: 3+
    wounds: 8
    base: 32
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ANATHEMA PSYKANA, REQUISITIONED, SISTER OF SILENCE,
               VIGILATOR]
    melee:
      - Executioner greatblade | 4 | 3+ | 4/6 | Lethal 5+
    abilities:
      - *psychic-null

  - name: Sister of Silence Witchseeker
    aliases: [Witchseeker]
    apl: 2
    move: 6"
    save: 3+
    wounds: 8
    base: 32
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ANATHEMA PSYKANA, REQUISITIONED, SISTER OF SILENCE,
               WITCHSEEKER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
    melee:
      - Gun butt | 4 | 4+ | 2/3
    abilities:
      - *psychic-null

  - name: Tempestus Scion Gunner
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, TEMPESTUS SCION,
               GUNNER]
    ranged:
      - Flamer | 4 | 2+ | 3/3 | Range 8", Saturate, Torrent 2"
      - Grenade launcher (frag) | 4 | 3+ | 2/4 | Blast 2"
      - Grenade launcher (krak) | 4 | 3+ | 4/5 | Piercing 1
      - Hot-shot volley gun (focused) | 5 | 3+ | 3/4 | Piercing Crits 1
      - Hot-shot volley gun (sweeping) | 4 | 3+ | 3/4 | Piercing Crits 1, Torrent 1"
      - Meltagun | 4 | 3+ | 6/3 | Range 6", Devastating 4, Piercing 2
      - Plasma gun (standard) | 4 | 3+ | 4/6 | Piercing 1
      - Plasma gun (supercharge) | 4 | 3+ | 5/6 | Hot, Lethal 5+, Piercing 1
    melee:
      - Gun butt | 3 | 4+ | 2/3
    options:
      - Flamer or Grenade launcher or Hot-shot volley gun or Meltagun or Plasma gun

  - name: Tempestus Scion Medic
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, TEMPESTUS SCION,
               MEDIC]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - *medic
      - *medikit

  - name: Tempestus Scion Trooper
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, TEMPESTUS SCION,
               TROOPER]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Adaptive Equipment
        text: >-
          Each turning point, your TEMPESTUS SCION TROOPERS between them can perform Smoke Grenade
          once and Stun Grenade once (universal equipment). This spends none of the uses you have
          from equipment.
        effects:
          - on_equipment: Utility Grenades
            line: >-
              Your TEMPESTUS SCION TROOPERS also share one smoke and one stun grenade each turning
              point, which spend no uses.

  - name: Tempestus Scion Vox-operator
    apl: 2
    move: 6"
    save: 4+
    wounds: 8
    base: 25
    keywords: [INQUISITORIAL AGENT, IMPERIUM, ASTRA MILITARUM, REQUISITIONED, TEMPESTUS SCION,
               VOX-OPERATOR]
    ranged:
      - Hot-shot lasgun | 4 | 3+ | 3/4
    melee:
      - Gun butt | 3 | 4+ | 2/3
    abilities:
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Pick another friendly INQUISITORIAL AGENT operative anywhere in the killzone. The
          one you pick has +1 APL until the end of its next activation. This operative can do this
          twice in its activation, but not while in an enemy's control range.
