"""Heralds of Ruin teams"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "heralds_team",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("link", sa.String(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("document", sa.String(), nullable=False),
        sa.Column("last_tap", sa.String(), nullable=False),
        sa.Column("changed_at", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["owner.id"], name=op.f("fk_heralds_team_owner_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_heralds_team")),
        sa.UniqueConstraint("link", name=op.f("uq_heralds_team_link")),
    )
    with op.batch_alter_table("heralds_team", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_heralds_team_owner_id"), ["owner_id"], unique=False)
