"""Several recent taps"""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table in ("roster", "heralds_team"):
        op.alter_column(table, "last_tap", new_column_name="recent_taps")
