HEALTH = 12  # What each player starts with.
DAMAGE = 2  # What an Ember deals.
HEALING = DAMAGE + 1  # A Tonic undoes a little more than an Ember.
