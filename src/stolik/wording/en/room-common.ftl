## Messages in the files named room-… are sent to the browser, less the prefix. They may use
## variables and selectors, but no attributes, terms or other messages.

room-tagline = Makao, Canasta and Caravan, with family and friends
room-needs-script = Stolik needs JavaScript.
room-close = Close
room-cancel = Cancel
room-offline = No connection to the room. Trying again…
