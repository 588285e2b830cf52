"""Heralds of Ruin, the fan ruleset for Kill Team on 7th edition Warhammer 40,000."""
