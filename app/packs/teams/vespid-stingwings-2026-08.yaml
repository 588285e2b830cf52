name: Vespid Stingwings
version: "2026-08"
based_on: "2026-04"
sources: A summary of the August 2026 rules, checked against card text of October 2026.

ploys:
  - name: Aerial Agility
    text: >-
      This protects a friendly operative when the shooter is counteracting or interrupting, or has
      moved or been set up in this activation. Roll a D6 each time an attack die would inflict
      Normal Dmg, and ignore that damage on a 5+. You can ignore only one die in each sequence.

operatives:
  - name: Strain Leader
    abilities:
      - name: Communion Helm
        text: >-
          In each of this operative's activations, one Communion point that you spend can be free.
          In place of that, you can pay 1 point to let another friendly operative within 3" of this
          operative at once perform a 1AP mission action for free. That action still costs its usual
          Communion point, which Convergence Stimulant can't waive.
