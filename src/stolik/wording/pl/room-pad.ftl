## The score pad

room-pad-new = Partia prawdziwymi kartami
room-pad-open = W trakcie
room-pad-house-rules = Zasady tego stolika
room-pad-seating = Wskaż graczy w takiej kolejności, w jakiej siedzą. Partnerzy siedzą naprzeciw siebie.
room-pad-finishing = Wskaż graczy według zajętych miejsc, zaczynając od zwycięzcy.
room-pad-other = Inne imię
room-pad-add = Dodaj
room-pad-begin = Zacznij liczyć
room-pad-save-result = Zapisz wynik
room-pad-counted = Liczy się do sezonu, jako wpisana ręcznie.
room-pad-another = Inna partia
room-pad-discard = Usuń tę partię
room-pad-discard-how = Zniknie z notesu i z tabeli, na zawsze.
room-pad-place = Miejsce { $place }
room-pad-correct = Zapisz poprawkę
room-pad-deal = Rozdanie { $number }
room-pad-enter = Wpisz rozdanie { $number }
room-pad-total = Razem
room-pad-minimum = Następne minimum
room-pad-strike = Skreśl
room-pad-strike-how = Pozostałe rozdania zostaną i będą policzone od nowa.
