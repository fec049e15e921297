# What must stay true as you change the numbers. Run these with: pnp rules test

def test_a_spell_beats_a_sword():
    expect(heavy(DAMAGE) > DAMAGE, True)

def test_nobody_falls_to_one_hit():
    expect(hits_to_win(heavy(DAMAGE)) > 1, True)

def test_a_last_hit_counts_in_full():
    expect(hits_to_win(HEALTH - 1), 2)

def test_a_parry_never_heals():
    expect(parried(0), 0)
