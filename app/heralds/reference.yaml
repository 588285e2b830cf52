# Heralds of Ruin's changes to Warhammer 40,000, summarised from a wiki's account of them.
Movement:
  Other rules: Whatever is not listed here works as in the main game.
  Difficult terrain and climbing: Either takes 2" off the model's move.
  Advancing: Choose between a D6" roll and a flat 3".
  Jumping: >-
    Go to the edge and roll a D6. On a 2+ the model crosses the gap with the inches it has left, plus
    3" if it Advanced. The drop of a downward jump costs no movement. On a 1 it falls.
  Falling: >-
    The model lands at the foot of the building, nearest to where it jumped. For a fall of X inches
    it takes a hit at Strength X and AP X/2, with damage 1 under 6" and D3 otherwise.
  Hiding: >-
    A model over 6" from every enemy, and at least half obscured from all of them, can Hide. That
    ends its turn, and it moves normally in the next. No enemy weapon or psychic power can target it,
    until an enemy comes within 6" or can see over half of it.
  Terrain: >-
    Walls can be passed only at doors modelled on the ruin, or at open spaces under 1" high and over 1"
    across. So most chest-high walls are crossed without counting as difficult terrain.
Psychic powers:
  Casting: >-
    Powers are generated as in the main game. As a rule, one power can be cast and one denied each
    turn, and no power can be cast twice in a turn.
  Smite: It deals 1 mortal wound, or D3 on a 10+.
  Area of effect: A power that would affect a whole unit reaches 3" around its first target.
Rout and nerve:
  Rout thresholds: >-
    0 while more than half of your models are alive, 1 from half down to a quarter, and 2 below a quarter.
  Rout test: >-
    If your threshold is above your opponent's as your turn starts, take a Leadership test on your
    Team Leader or, if it has fallen, on the best Leadership left. Fail, and your team withdraws and
    the game ends at once. Victory points count as usual, so it can still win. You may rout by choice
    after passing, which mostly serves to keep models alive in a campaign.
  Nerve: >-
    When a model is taken out of action, its friends within 3" each test Leadership, and one that fails
    must try to Hide. Our source is cut off at this point, so the rest of the rule is missing.
  Inspiring Presence: >-
    Team Leaders have this. Friendly models within 6" can use the leader's Leadership for any purpose,
    Nerve and psychic tests included.
Shooting:
  Grenades: Every grenade is one use only.
  Suppressing fire: >-
    A ranged weapon with several shots in a phase can spread them. The first goes at the original
    target, and the others at enemies within 6", one each. Nobody takes a second shot until every
    target has one.
Assault:
  Declaring charges: >-
    Pick one enemy model, then declare all of the charges against it together. Its player then
    chooses who fires Overwatch and at what, and whether anyone charges in afterwards.
  Supporting charge: >-
    A model can charge an enemy already in combat even with no room for base contact. Measure as usual
    and move it as close as it can get. It is in that combat, with or without line of sight.
  Supporting combat: A model touching the base of a friend who touches an enemy's can fight too.
  Overwatch: Friends within 3" of a charged model can also fire Overwatch if they pass a Leadership test.
  Counter-charge: >-
    Friends within 3" of a charged model that pass a Leadership test can engage the nearest enemy and
    fight the chargers. Those with the Counter-charge rule also gain 1 Attack.
  Redirection: >-
    If you shot dead the model that you meant to charge, a passed Leadership test lets you charge
    another enemy within 3" of it.
  Charging up: >-
    Charging up a building takes an Initiative test. Pass, and the charge is made at -1 WS for that
    turn's fight. Fail, and the model stops at the building's edge and takes Overwatch.
  Charging down: >-
    Leaping down onto an enemy takes an Initiative test. Pass, and the model has +1 Strength that
    turn. Fail, and it falls.
  Combat resolution: >-
    As in the main game, the side that dealt more wounds drives off the other. For this alone, a side
    counts one extra wound for each of these: one of its models in the combat charged this turn; one
    counter-charged this turn; one has a banner (a standard or bosspole, say); it outnumbers the enemy
    five to one.
Transports (optional):
  Taking them: >-
    One for each ten models, rounded up, of any kind that the army can normally take. Front, side and
    rear armour, with upgrades, can total 34 at most. Drop pods are exempt.
  Fire points: Any passenger can use them against any target, and can fire Overwatch if the transport is charged.
  Objectives: A transport can neither contest nor carry one.
  Explosions: Each passenger tests Initiative, or catches fire as the Flamer rule describes.
  Cover: >-
    A transport can't be concealed: cover that hides under half of it is at -1. One without Jink can
    still dodge when shot, for 5+ cover.
  Pivoting: >-
    Moving over 6", it can pivot only once, by up to 90 degrees. Going flat out, it pivots before it moves.
  Tool kit: >-
    A force with no means of repair can buy one for 5 points. On a 6+ it restores a Hull Point or mends
    Immobilised. Armies with other means keep them.
  Campaigns: >-
    Transports are requisitioned only from the headquarters' Vehicle Hangar. After the first turn each
    costs a maintenance fee in Requisition: its total cost divided by 20. The source gives no rounding,
    and Muster rounds up. They have Battle Honours and damage results of their own, rolled at -1 if
    they exploded or were wrecked.
