## Messages in the files named room-… are sent to the browser, less the prefix. They may use
## variables and selectors, but no attributes, terms or other messages.

room-tagline = Makao, kanasta i karawana z rodziną i znajomymi
room-needs-script = Stolik potrzebuje JavaScriptu.
room-too-old = Ta przeglądarka jest za stara: Stolik potrzebuje co najmniej iOS 15.4, Chrome 105 albo Firefoksa 121.
room-close = Zamknij
room-cancel = Anuluj
room-offline = Brak połączenia. Próbujemy ponownie…
room-unreachable = Brak połączenia ze Stolikiem.
