"""The learner's record: what is kept (`events`), where (`log`), and how it travels (`backup`)."""
