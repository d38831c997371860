## Messages in the files named room-… are sent to the browser, less the prefix. They may use
## variables and selectors, but no attributes, terms or other messages.

room-tagline = Makao, Canasta and Caravan, with family and friends
room-needs-script = Stolik needs JavaScript.
room-too-old = This browser is too old for Stolik, which needs iOS 15.4, Chrome 105, Firefox 121 or newer.
room-close = Close
room-cancel = Cancel
room-offline = No connection to the room. Trying again…
room-unreachable = No connection to the room.
