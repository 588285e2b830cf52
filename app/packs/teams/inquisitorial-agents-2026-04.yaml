name: Inquisitorial Agents
version: "2026-04"
faction: Imperium
search_words: [Inquisition]
aliases: [Inquisitorial Agent]
archetypes: [Infiltration, Recon, Security, Seek & Destroy]
official_rules: https://www.warhammer-community.com/en-gb/downloads/kill-team/
sources: Datacards and equipment as of July 2026; ploys from the June 2025 team rules.
notes:
  - >-
    We read the last five selections as all agents or all REQUISITIONED operatives from one group,
    never a mix.
  - >-
    Our sources give the Death Korps group five operatives or six, and six is probably what is
    printed. The check accepts either.
  - >-
    The check caps Death Korps GUNNERS at three and Kasrkin GUNNERS at two. One source also counts
    the SNIPER and the SHARPSHOOTER towards those caps, so ask your organiser.
  - >-
    A C.A.T. UNIT and GHEISTSKULL share one selection. We read one taken without the other as using
    a whole selection.
  - >-
    The Piercing caps count each datacard weapon with Piercing on any profile, even one that is not
    a choice. Piercing Crits and grenades from equipment don’t count.
  - >-
    REQUISITIONED operatives use the current datacards of their own teams. One source lets the
    RECON-TROOPER bring Relocate along; its current datacard doesn’t.
  - >-
    A later update appears to limit Inquisitorial Tomes to the STRATEGIC GAMBIT, with two different
    tomes. Check the official rules.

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
          spare: 1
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
    - {operatives: [Death Korps Gunner], max: 3, different_loadouts: true}
    - {operatives: [Arbites Subductor], max: 2}
    - {operatives: [Navis C.A.T. Unit], needs: [Navis Surveyor]}
    - {operatives: [Navis Gheistskull], needs: [Navis Void-jammer]}
    - {operatives: [Kasrkin Gunner], max: 2, different_loadouts: true}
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
      Your last selections can be REQUISITIONED operatives from one group: Death Korps, Exaction
      Squad, Imperial Navy Breachers, Kasrkin, Sisters of Silence or Tempestus Scions. INQUISITORIAL
      AGENT replaces their faction keyword throughout their datacards, so their rules and this
      team's work on each other.

      They bring none of their own team's ploys, equipment or faction rules, except that the
      Exaction Squad keep Ruthless Efficiency and Repress, and the Breachers keep Void Armour, for
      themselves only.
  - name: Ruthless Efficiency
    text: >-
      When one of your requisitioned Exaction Squad operatives shoots, you can pick an enemy as its
      valid target even if others from that group are in the enemy's control range. Any other friend
      there still prevents it. Not with frag or krak grenades.
    effects:
      - operatives: [ADEPTUS ARBITES]
        listed: true
  - name: Void Armour
    text: >-
      When one of your requisitioned Imperial Navy Breachers is shot with a Blast or Torrent weapon,
      you can re-roll one defence die, or up to two for a GRENADIER. Not against a weapon that has a
      sweeping profile. Devastating with a distance affects the operative only when it is the target
      of that sequence.
    effects:
      - operatives: [Navis Armsman, Navis Axejack, Navis C.A.T. Unit, Navis Endurant,
                     Navis Gheistskull, Navis Grenadier, Navis Gunner, Navis Hatchcutter,
                     Navis Surveyor, Navis Void-jammer]
        listed: true

weapon_rules:
  - name: Concealed Position
    text: Usable only for the operative's first Shoot action of the battle.
  - name: Detonate
    text: >-
      Remote detonator: pick no valid target. Shoot every operative within 2" of your Mine marker,
      one sequence each in the order you like, except any with Heavy terrain wholly intervening
      between it and the marker. None of them is in cover or obscured. The marker must be in the
      killzone, and is removed as the action ends. Under the close quarters rules, the weapon has
      Lethal 5+.

      Gheistskull detonator: pick no valid target. Your GHEISTSKULL is the primary target, and is
      neither in cover nor obscured. It must be in the killzone for you to pick this weapon.
  - name: Repress
    text: >-
      With this weapon, each of your blocks can stop two unresolved successes, not one. When
      retaliating with it, you resolve the first attack die, not the attacker.
  - name: Shield
    text: >-
      When it fights or retaliates with this weapon, each of your blocks can stop two unresolved
      successes, not one.

ploys:
  - name: Denounce
    cp_rises: 1
    kind: strategy
    text: >-
      Pick an enemy and roll a D3. In this turning point's Firefight phase it can't activate or
      perform actions until your opponent has activated that many operatives, or it is the last left
      to activate. The ploy costs 1CP more for each time you have already used it this battle.
  - name: Intense Scrutiny
    kind: strategy
    text: >-
      When a friendly INQUISITORIAL AGENT picks a valid target, cover is denied to enemies within 4"
      of it, not just 2". They must still be visible, and those more than 2" away keep any cover
      save.
  - name: Quarry
    kind: strategy
    text: >-
      Pick an enemy as your quarry for this turning point. The weapons of every friendly
      INQUISITORIAL AGENT have Ceaseless when shooting, fighting or retaliating against it. Each
      time your quarry is incapacitated this turning point, you can pick a new one.
  - name: Irrefutable Jurisdiction
    kind: strategy
    text: >-
      You can re-roll one defence die when a friendly INQUISITORIAL AGENT is shot while within 3" of
      an objective marker. If it contests that marker, you can instead re-roll any defence dice that
      show one number of your choice.
  - name: Absolute Authority
    kind: firefight
    text: >-
      Use as your opponent declares a strategy or firefight ploy in the battle, before any of it is
      resolved; not against Command Re-roll or a ploy costing 0CP. Their ploy is cancelled and its
      CP refunded, and they can't use it again this turning point. You can stop each ploy only once
      per battle.
  - name: Relentless in Pursuit
    kind: firefight
    text: >-
      Use when an enemy within 2" of a ready friendly INQUISITORIAL AGENT performs an action that
      moves it. After that move, your operative can for free either Reposition to within 2" of that
      enemy, or Charge into its control range. If it can do neither, it stays put, the ploy counts
      as unused and you get the CP back.
  - name: The Emperor's Will
    kind: firefight
    text: >-
      Use as you activate a friendly INQUISITORIAL AGENT. For that activation, changes to its stats
      and its weapons' stats can be ignored.
  - name: Intimidating Presence
    kind: firefight
    text: >-
      Use when an enemy performs Pick Up Marker, or a mission action other than Operate Hatch, while
      visible to a friendly INQUISITORIAL AGENT within 3" of it (6" for your MYSTIC). The action
      costs 1 more AP. If your opponent can't or won't pay, it isn't performed and its AP is
      refunded.

equipment:
  - name: Inquisitorial Rosette
    aliases: [Inquistorial Rosette]
    once_per: battle
    text: >-
      Once per battle, as you activate a friendly INQUISITORIAL AGENT in a turning point in which
      you have used Quarry, you can make a different enemy your quarry for the rest of it.
  - name: Combat Daggers
    text: >-
      Every friendly INQUISITORIAL AGENT gains this melee weapon. It has +1 Atk for a SISTER OF
      SILENCE.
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
    text: >-
      When a friendly INQUISITORIAL AGENT with a 5+ Save (not a TOME-SKULL) is shot, one defence die
      that shows 4 can be retained as a normal success.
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
    text: Once per battle, a mission action costs one friendly INQUISITORIAL AGENT 1 less AP.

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
        text: >-
          As a STRATEGIC GAMBIT while it is in the killzone, as it activates, or both: pick one tome
          for this operative and one for your TOME-SKULL, the same or different. Each has only the
          tome picked for it.

          Denunciation: a friendly INQUISITORIAL AGENT has +1 Atk on its weapons when shooting,
          fighting or retaliating against an enemy within 2" of a friend with this tome.

          Sanctification: an enemy has -1 Atk on its weapons when shooting, fighting or retaliating
          against a friendly INQUISITORIAL AGENT within 2" of a friend with this tome.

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
          It can hold a tome from your INTERROGATOR's Inquisitorial Tomes, and keeps it even after
          the INTERROGATOR leaves the killzone.
      - name: Machine
        text: >-
          Its only actions are Reposition, Dash, Charge and Fall Back. It can't retaliate or assist
          in a fight.

          For control of markers its APL counts as 1 lower; this is no stat change, so it stacks
          with those. With a Conceal order and in cover it is never a valid target, whatever other
          rules say (Seek, Vantage terrain), except within 2".
      - &expendable
        name: Expendable
        text: >-
          Your opponent's kill or elimination op ignores it, both in your starting number of
          operatives and when it is incapacitated. So does any victory condition or VP scoring that
          needs operatives to escape, survive or be incapacitated by enemies, both for how many must
          and for how many did.
      - name: Group Activation
        text: >-
          When either this operative or your INTERROGATOR is expended, you must activate the other
          next, if it is ready and able. Your opponent activates after that.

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
          While it is in the killzone, you gain 1CP whenever your opponent uses a ploy that they
          have already used this battle, other than Command Re-roll. At most 2CP per turning point.
      - name: Irrefutable Report
        text: >-
          It controls any objective marker, and any of your mission markers, that it contests. This
          overrides every other rule.
      - name: Lightly Armed
        text: Its only weapons are those on its datacard, and it can't perform unique actions.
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
        text: It can Charge with a Conceal order.
      - name: Weathered
        once_per: turning point
        text: >-
          Once per turning point, as attack dice are resolved while it fights or retaliates, you can
          have one normal success deal it no damage.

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
          When an enemy in its control range would Fall Back, you can roll a D6: -1 if that enemy's
          Wounds stat is higher than this operative's, +1 if that enemy is wounded. On a 4+, it
          can't Fall Back in this activation or counteraction, and loses the AP it spent.
      - name: Extract Information
        text: Gain 1CP for each enemy incapacitated in its control range.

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
          It has +1 APL for an activation if, as it activates, another friendly INQUISITORIAL AGENT
          (not a GUN SERVITOR) is within 3" and either is visible to the other.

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
        text: >-
          Attack and defence dice can't be re-rolled for an enemy that is within 6" of this
          operative and visible to it.
      - name: Chasten
        ap: 1
        text: >-
          Pick an enemy within 6" that is a valid target for this operative, and one additional rule
          or unique action on its datacard. It loses that until its next activation ends. You can't
          pick a weapon rule, or a rule that has it ignored for the kill or elimination op. Not
          while in an enemy's control range.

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
          For control of markers its APL counts as 1 higher. This is no stat change, so it stacks
          with those.
      - name: Lightly Armed
        text: Its only weapons are those on its datacard.
        effects:
          - on_equipment: Explosive Grenades
            line: The MYSTIC can't use them.
      - name: Scry
        ap: 1
        text: >-
          PSYCHIC. Give a friendly INQUISITORIAL AGENT within 6" one of two PSYCHIC effects:
          Guidance, for its attack dice when it shoots, fights or retaliates, or Protection, for its
          defence dice when it is shot. In each such roll you can keep one fail as a normal success,
          or else one normal success as a critical success. This ends when this operative next
          starts an activation, is incapacitated or uses Scry again. Not while in an enemy's control
          range.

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
        text: >-
          Changes to its APL can be ignored, as can stat changes from being injured. Enemies' Shock
          and Stun have no effect on it.
      - name: Cruel
        text: >-
          Its weapons have Relentless when it shoots, fights or retaliates against a wounded enemy.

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
        text: Changes to its ranged weapons' Hit can be ignored.
      - name: Pistol Barrage
        ap: 1
        text: >-
          It Shoots twice for free, despite the usual action restrictions: once with its scoped
          plasma pistol (either profile) and once with its suppressed autopistol, in either order.
          Not with a Conceal order, nor in the same activation as another Shoot action, before or
          after.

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
        text: >-
          If it is incapacitated in a Fight action, you can strike its opponent with one unresolved
          success before removing it.
      - name: Zealot
        text: >-
          Roll a D6 each time an attack die deals it 3 or more damage. On a 5+, that die deals 1
          less.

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
        text: >-
          Once per turning point, as attack dice are resolved while it fights or retaliates, you can
          have one normal success deal it no damage.

          If it is incapacitated in a Fight action, you can strike its opponent with one unresolved
          success before removing it.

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
        text: No effect in this kill team, which has no WATCHMASTER or GUARDSMAN ORDERS.
      - name: Directive
        text: >-
          As it activates, you can pick another ready friendly INQUISITORIAL AGENT within 6" and
          visible to it. That one activates as soon as this operative is expended, ahead of your
          opponent; a TROOPER ignores its Group Activation.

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
          You can use this the first time in a turning point that another friendly INQUISITORIAL
          AGENT, within 3" of this operative and visible to it, would be incapacitated. Not if
          either is in an enemy's control range, if this operative is itself incapacitated, or if
          the action is Shoot and this operative would be a primary or secondary target.

          The friend stays on 1 wound and can't be incapacitated for the rest of the action. Then it
          can Dash for free, finishing in this operative's control range. Each of the two has -1 APL
          until its own next activation ends. If the friend was mid-activation, that activation is
          over.
      - &medikit
        name: Medikit
        ap: 1
        text: >-
          One friendly INQUISITORIAL AGENT in this operative's control range regains up to 2D3 lost
          wounds, unless Medic! was used on it this turning point. Not while this operative is in an
          enemy's control range.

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
          It starts out carrying your Mine marker, and can use Pick Up Marker on it. Each time it
          puts that marker down with Place Marker, it can Dash for free at once.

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
          When it is expended, you must activate another ready friendly TROOPER next, if you can.
          Your opponent activates after that one, so this never chains more than two.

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
        text: No effect in this kill team, which has no GUARDSMAN ORDERS.
      - name: Bionics
        text: It takes 1 less damage from Normal Dmg of 3 or more.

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
        text: No effect in this kill team, which has no GUARDSMAN ORDERS.
      - name: Signal
        ap: 1
        text: >-
          SUPPORT. Another friendly INQUISITORIAL AGENT, within 6" of this operative and visible to
          it, has +1 APL until its next activation ends. Not while this operative is in an enemy's
          control range.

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
        text: When it is shot, you can re-roll any of its defence dice.
      - name: Uplifting Primer
        text: >-
          SUPPORT. The weapons of every friendly INQUISITORIAL AGENT within 3" of it have Severe.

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
        text: >-
          Changes to its stats and its weapons' stats can be ignored, except changes to its Save.
      - name: Zealous Dedication
        text: >-
          Roll a D6 each time an attack die deals it 3 or more damage. On a 5+, that die deals 1
          less.
      - name: Castigator's Arrest
        text: While exactly one enemy is in its control range, that enemy can't Fall Back.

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
          When it activates, your R-VR CYBER-MASTIFF, if ready, can activate along with it. Take
          their actions one at a time, in any order.
      - name: Attack Pattern
        text: >-
          STRATEGIC GAMBIT, in turning point 1. Your R-VR CYBER-MASTIFF gains two of these attack
          patterns for the battle.

          Aggressive: Relentless on its melee weapons.

          Swift: +2" Move.

          Defensive: its Save improves by 1.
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
          Its only weapons are those on its datacard. Its only actions are Reposition, Dash, Charge,
          Fall Back, Fight, Guard, Apprehend, Pick Up Marker and Place Marker.
        effects:
          - on_equipment: Explosive Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
          - on_equipment: Utility Grenades
            line: The R-VR CYBER-MASTIFF can't use them.
      - name: Apprehend
        ap: 0
        text: >-
          Pick an enemy in this operative's control range; there must be one. That enemy can't Fall
          Back, and its weapons' Hit is 1 worse (not on top of being injured). This lasts until it
          is out of this operative's control range, or this operative uses Apprehend again.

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
          Once in each of its activations, Veriscant, Pick Up Marker, Place Marker or a mission
          action costs it 1 less AP.
      - name: Veriscant
        ap: 1
        text: >-
          Pick an enemy visible to this operative. The weapons of every friendly INQUISITORIAL AGENT
          have Lethal 5+ and Severe when shooting, fighting or retaliating against that enemy. This
          ends when this operative next starts an activation, is incapacitated or uses Veriscant
          again. Not while in an enemy's control range.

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
        text: >-
          Until its next activation starts, enemies can't be obscured against its executioner
          shotgun, whose concealed and stationary profiles gain Lethal 5+. Not while in an enemy's
          control range.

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
          STRATEGIC GAMBIT, in turning point 1. It can Reposition for free at once, provided it is
          wholly within your drop zone.
      - name: Spot
        ap: 1
        text: >-
          Pick an enemy within 8" of this operative and visible to it. For the rest of the turning
          point, each time a friendly INQUISITORIAL AGENT shoots that enemy, you can give the
          shooter's ranged weapons Seek Light and stop that enemy being obscured. Not while in an
          enemy's control range.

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
        text: Changes to its melee weapons' Hit can be ignored.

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
          Being in an enemy's control range doesn't stop it using Shoot (Guard is not included), if
          it is counteracting or has not yet performed Charge this activation. It can still Charge
          after shooting.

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
          SUPPORT. Another friendly INQUISITORIAL AGENT visible to this operative has +1 APL until
          its next activation ends. Not while this operative is in an enemy's control range.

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
          When it is expended, you must activate another ready friendly ARMSMAN next, if you can.
          Your opponent activates after that one, so this never chains more than two.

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
        text: >-
          In a turning point in which it has performed Charge, roll a D6 each time an attack die
          deals it 3 or more damage. On a 5+, that die deals 1 less.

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
          It can't activate or perform actions while in an enemy's control range, or once your
          SURVEYOR is incapacitated; the turning point can end with it still ready. Its only actions
          are Reposition, Dash, Charge, Fall Back and Spot. It can't climb, jump, retaliate or
          assist in a fight.

          For control of markers its APL counts as 1 lower; this is no stat change, so it stacks
          with those. With a Conceal order and in cover it is never a valid target, whatever other
          rules say (Seek, Vantage terrain), except within 2". Check what is visible to it from any
          part of its miniature.
      - *expendable
      - name: Spot
        ap: 1
        text: >-
          Pick an enemy visible to this operative. Each time a friendly INQUISITORIAL AGENT shoots
          that enemy, you can give the shooter's ranged weapons Seek Light and stop that enemy being
          obscured. This ends with the turning point, or sooner if the enemy stops being visible to
          this operative or this operative uses Spot again. Not while in an enemy's control range.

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
          While this operative has an Engage order and is intervening, your opponent can't pick
          another friendly INQUISITORIAL AGENT in base contact with it as a valid target. No effect
          if two or more friends are in base contact with it.
      - name: Disengage
        text: Fall Back costs it 1 less AP.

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
          Its only actions are Reposition, Dash, Charge, Fall Back and Boost. It can't retaliate or
          assist in a fight.

          For control of markers its APL counts as 1 lower; this is no stat change, so it stacks
          with those. With a Conceal order and in cover it is never a valid target, whatever other
          rules say (Seek, Vantage terrain), except within 2".
      - *expendable
      - name: Boost
        ap: 1
        once_per: battle
        text: >-
          It has +6" Move for the rest of the activation. Once per battle, and not in turning point
          1.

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
        text: >-
          It can use frag, krak and stun grenades (universal equipment) whether or not you took
          them, and spends none of your limited uses. Its frag and krak grenades have their Hit
          improved by 1.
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
          Pick a closed hatchway in its control range; it must be within 1" of one. Until that
          hatchway is opened, opening it with Operate Hatch costs every other operative 1 more AP.
          Not while in an enemy's control range.
      - name: Breach Point
        ap: 1
        text: >-
          It needs a terrain feature in its control range. Put one of your Breach markers in its
          control range, as near that feature as you can. For any operative within 1" of the marker,
          parts of the feature up to 1" thick are Accessible terrain. Not while in an enemy's
          control range.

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
          SUPPORT. Pick another friendly INQUISITORIAL AGENT (not a C.A.T. UNIT or GHEISTSKULL) that
          is within 6" of and visible to either this operative or your C.A.T. UNIT. It has +1 APL
          until its next activation ends. A Comms Device helps only if the operative you measure
          from controls it. Not while this operative is in an enemy's control range.
      - name: Remote Control
        ap: 1
        text: >-
          Your C.A.T. UNIT, which must be in the killzone, can at once perform one free action,
          moving at most 3" in it. Not while this operative is in an enemy's control range.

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
          Your GHEISTSKULL must be in the killzone. Pick an enemy within 8" of it and visible to it.
          Roll a D6, with +1 if that enemy is a valid target for the GHEISTSKULL. On a 3+, the enemy
          has -1 APL until its next activation ends. Not while this operative is in an enemy's
          control range.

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
          One friendly INQUISITORIAL AGENT in this operative's control range regains up to 2D3 lost
          wounds, unless Medic! was used on it this turning point. Not while this operative is in an
          enemy's control range.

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
          It starts out carrying your Melta Mine marker, and can use Pick Up Marker on it. Each time
          it puts that marker down with Place Marker, it can Dash for free at once. The marker can't
          go in an enemy's control range; if this operative is incapacitated with it and there is
          nowhere to put it, remove them both.
      - name: Proximity Mine
        text: >-
          As soon as your Melta Mine marker is in the control range of any other operative, friend
          or enemy, remove it and deal that operative 2D6+3 damage. If it survives, any action it is
          performing stops, fulfilled or not; if it can't be placed there, move it as little as
          needed. This operative never triggers the mine or takes its damage.
      - name: Blast Padding
        text: >-
          When it is shot with a Blast or Torrent weapon, you can re-roll one defence die. Not
          against a weapon that has a sweeping profile. Devastating with a distance affects the
          operative only when it is the target of that sequence.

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
        text: No effect in this kill team, which can't use the Kasrkin's Relocate ploy.
      - name: Auspex Scan
        ap: 1
        text: >-
          Until this operative next starts an activation or is incapacitated, enemies are being
          scanned while within 8" of it. A scanned enemy can't be obscured when a friendly
          INQUISITORIAL AGENT shoots it. Not while in an enemy's control range.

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
        text: >-
          Saturate has no effect when it is shot. If it can retain a cover save, you can either
          retain one more, or retain one as a critical success. This doesn't stack with the better
          cover saves from Vantage terrain.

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
          Pick one other friendly INQUISITORIAL AGENT, at any distance. It has +1 APL until its next
          activation ends, up to an APL of 3 once all changes are added up. This operative can do
          this twice in its activation, but not while in an enemy's control range.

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
        text: >-
          It takes no damage from PSYCHIC ranged weapons. PSYCHIC actions can't select it, and never
          count it as within their distances.

          Any operative within 6" of it can't use PSYCHIC actions, additional rules or ranged
          weapons, and that operative's PSYCHIC melee weapons lose all weapon rules and have Dmg of
          at most 3/4.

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
          SUPPORT. Pick one other friendly INQUISITORIAL AGENT anywhere in the killzone. It has +1
          APL until its next activation ends. This operative can do this twice in its activation,
          but not while in an enemy's control range.
