### The way back to a party from any other page.

party_back_to_it = Back to the party
party_yours = Your party
party_have_left = I have left the party
party_round_elsewhere = A round of your party is starting. The lobby has the way back.
