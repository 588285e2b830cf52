"""One table for rosters and Heralds teams, applied taps, and one-time form tokens

`roster` is renamed and altered in place, since rebuilding it would delete its games and steps.
"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    turn_rosters_into_documents()
    give_steps_ids()
    create_taps()
    move_heralds_teams()
    move_recent_taps()
    create_form_tokens()


def turn_rosters_into_documents() -> None:
    op.rename_table("roster", "document")
    op.alter_column("document", "document", new_column_name="body")
    op.add_column(
        "document", sa.Column("kind", sa.String(), nullable=False, server_default="roster")
    )
    for column in ("owner_id", "deleted_at"):
        op.drop_index(f"ix_roster_{column}", "document")
        op.create_index(op.f(f"ix_document_{column}"), "document", [column])


def give_steps_ids() -> None:
    op.drop_index("ix_step_roster_id", "step")
    op.alter_column("step", "roster_id", new_column_name="document_id")
    op.alter_column("step", "document", new_column_name="body")
    op.create_index(op.f("ix_step_document_id"), "step", ["document_id"])
    op.drop_column("step", "revision")
    op.add_column("step", sa.Column("tap_id", sa.String(), nullable=False, server_default=""))
    op.execute("UPDATE step SET tap_id = 'step-' || id")


def create_taps() -> None:
    op.create_table(
        "tap",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("document_id", sa.Integer(), nullable=False),
        sa.Column("tap_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["document_id"], ["document.id"], name=op.f("fk_tap_document_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tap")),
        sa.UniqueConstraint("document_id", "tap_id", name=op.f("uq_tap_document_id")),
    )
    op.create_index(op.f("ix_tap_document_id"), "tap", ["document_id"])


def move_heralds_teams() -> None:
    op.execute(
        "INSERT INTO document"
        " (kind, link, owner_id, revision, body, recent_taps, changed_at, deleted_at)"
        " SELECT 'heralds', link, owner_id, 1, document, recent_taps, changed_at, deleted_at"
        " FROM heralds_team ORDER BY id"
    )
    connection = op.get_bind()
    histories = sa.text(
        "SELECT document.id, earlier FROM heralds_team JOIN document USING (link)"
        " WHERE earlier <> ''"
    )
    add_step = sa.text(
        "INSERT INTO step (document_id, tap_id, label, body)"
        " VALUES (:document_id, :tap_id, 'last change', :body)"
    )
    for document_id, earlier in connection.execute(histories).all():
        for number, body in enumerate(earlier.split("\n")):
            step = {"document_id": document_id, "tap_id": f"step-{number}", "body": body}
            connection.execute(add_step, step)
    op.drop_table("heralds_team")


def move_recent_taps() -> None:
    connection = op.get_bind()
    recent = sa.text("SELECT id, recent_taps FROM document WHERE recent_taps <> ''")
    add_tap = sa.text("INSERT INTO tap (document_id, tap_id) VALUES (:document_id, :tap_id)")
    for document_id, tap_ids in connection.execute(recent).all():
        for tap_id in dict.fromkeys(tap_ids.split()):
            connection.execute(add_tap, {"document_id": document_id, "tap_id": tap_id})
    op.drop_column("document", "recent_taps")


def create_form_tokens() -> None:
    op.create_table(
        "form_token",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("made_owner", sa.Boolean(), nullable=False),
        sa.Column("location", sa.String(), nullable=False),
        sa.Column("used_at", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["owner.id"], name=op.f("fk_form_token_owner_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_form_token")),
    )
    for column in ("digest", "owner_id", "used_at"):
        op.create_index(op.f(f"ix_form_token_{column}"), "form_token", [column])
