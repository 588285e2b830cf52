"""A stamp for loaded packs"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "packs_stamp",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("stamp", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_packs_stamp")),
    )
    op.execute("INSERT INTO packs_stamp (id, stamp) VALUES (1, 'none loaded')")
