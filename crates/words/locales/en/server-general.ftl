### Why the server refuses a request of any kind.

# Idempotency-Key is the name of an HTTP header, and stays in English.
error_idempotency_key = An Idempotency-Key is { $least } to { $most } random characters.
error_request_slow = The request took too long to arrive.
error_request_too_large = That is too much to send. The most is { $kilobytes } KB.
error_request_cut_short = The request was cut short.
error_nothing_at_address = There is nothing at that address.
# The query is the part of an address after the question mark. $cause is a technical detail in English.
error_bad_query = The query is wrong: { $cause }.
# Words between backticks are ids, and stay in English.
error_paging = `offset` can be { $offset } at most, and `limit` { $limit }.
error_too_fast = That is a lot at once. Wait a moment, then try again.
error_wrong_codes = That was a lot of wrong codes. Wait a few seconds, then try again.
error_too_many_tabs = Too many game tabs are open. Close some, then try again.
error_cross_site = That request came from another site. If this server is behind a proxy, its host needs to set --public-url.
error_no_route = The API has no such route. Check the path and the method.
error_site_private = This site is private. Log in to see that.
error_scores_busy = A lot of scores are being checked. Try again in a moment.
# The option --metrics-token stays in English.
error_metrics_token = From another network or through a proxy, this needs the server's --metrics-token as a bearer token.
