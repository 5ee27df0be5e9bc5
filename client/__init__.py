"""All that a player is told and can do, with no Textual. The screens only draw it."""
