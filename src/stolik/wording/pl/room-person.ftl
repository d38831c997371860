## A person's own screen

room-me-ratings = Ranking
room-me-no-rating = Dokończ partię bez podpowiedzi i cofania, a pojawi się tu twój ranking.
room-me-rated-games = Po { $games } { $games ->
    [one] partii rankingowej
   *[other] partiach rankingowych
}.{ $provisional ->
    [true] {" "}To wciąż tylko przybliżenie.
   *[false] {""}
}
room-me-rating-chart = { $game }: twój ranking partia po partii, na tle poziomów botów
room-me-next-level = Zagraj z botem: { $level }
room-me-games = Twoje partie
room-me-name-how = Przy nowych stolikach
room-me-saved = Zapisano.
room-me-devices = Twoje urządzenia
room-me-device = Urządzenie
room-me-this-device = To urządzenie
room-me-device-dates = Dodane { $added }, ostatnio używane { $used }
room-me-revoke = Odłącz
room-me-revoke-how = Od razu straci dostęp do twoich miejsc i partii. Jeśli miał je ktoś obcy, zmień też słowa odzyskiwania.
room-me-revoke-this = Ta przeglądarka cię zapomni. Wrócisz tylko dzięki słowom odzyskiwania albo z innego swojego urządzenia.
room-me-revoked = To urządzenie zostało odłączone
room-me-revoked-why = Zrobiono to z innego twojego urządzenia. Wrócisz dzięki słowom odzyskiwania albo linkowi z tamtego urządzenia.
room-me-add-device = Dodaj urządzenie
room-me-add-device-how = Zeskanuj kod albo otwórz link na swoim drugim urządzeniu. Dowiedzą się o tym twoje urządzenia i stoliki.
room-me-link-terms = Działa raz, przez { $minutes } min. Kto go otworzy, dostanie twoje miejsca, karty i partie.
room-me-add-this = Czy to twój własny link?
room-me-add-this-how = To urządzenie będzie dzielić miejsca, karty i partie z tym, na którym powstał link. Kontynuuj tylko, jeśli oba są twoje.
room-me-add-this-do = Dodaj to urządzenie
room-me-switch = Ktoś już tu grał
room-me-switch-how = Miejsca i partie, które ta przeglądarka ma teraz, znikną z niej. Przywrócą je tylko ich własne słowa odzyskiwania albo inne urządzenie.
room-me-switch-do = Zastąp je
room-me-news = Dodano urządzenie
room-me-news-device = { $device }, { $entrance ->
    [words] słowami odzyskiwania
   *[link] przez link
}: { $when }.
room-me-news-what = Jeśli to nie ty, odłącz je i zmień słowa odzyskiwania.
room-me-news-fine = To ja
room-me-words = Słowa odzyskiwania
room-me-words-why = Sześć słów przywróci twoje miejsca, partie i ranking po wyczyszczeniu przeglądarki albo zmianie adresu Stolika.
room-me-words-make = Pokaż moje słowa
room-me-words-keep = Zapisz je w tej kolejności. Widać je tylko teraz, a kto je zna, dostanie twoje miejsca i karty.
room-me-words-done = Zapisane
room-me-words-replace = Zmień słowa
room-me-words-replace-how = Stare słowa przestaną działać. Twoje urządzenia zostaną.
room-me-words-type = Sześć słów odzyskiwania
room-me-back = Nie pierwszy raz tutaj?
room-me-back-how = Podaj swoje słowa odzyskiwania albo wybierz „Dodaj urządzenie” tam, gdzie Stolik cię zna. A jeśli to pierwszy raz, po prostu graj: Stolik zapamięta cię, gdy usiądziesz.
room-me-back-do = Przywróć moje partie
room-me-other = To nie twoje partie?
room-me-forget = Zapomnij o mnie
room-me-forget-how = Twoje miejsca, ranking, talie, lekcje i wiadomości zostaną usunięte dla wszystkich twoich urządzeń. Imię zostanie tylko w partiach, które zachowują inni.
room-me-forget-sure = Tego nie da się cofnąć.
room-record-open = Otwórz zapis
room-record-title = Zapis
room-record-how = Przejrzyj partię, przeanalizuj ją albo graj dalej z botami. Widzisz ją tylko ty.
room-record-limit = Zapis może mieć do { $most } kB.
room-record-file = Z pliku
room-record-paste = Albo wklej
room-me-title = Twoja strona
