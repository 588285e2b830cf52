"""Undo and a bin for Heralds teams"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("heralds_team", sa.Column("earlier", sa.String(), nullable=True))
    op.add_column("heralds_team", sa.Column("deleted_at", sa.Float(), nullable=True))
    op.create_index(op.f("ix_heralds_team_deleted_at"), "heralds_team", ["deleted_at"])
