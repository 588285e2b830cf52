"""How a game ended, for the record by opposing team"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("game", sa.Column("ending", sa.String(), nullable=True))
