// The page's own words. Those of a game come from the server. The translations are model-written.
const LANGUAGES = ["en", "fr", "nl", "de"];
const WORDS = {
  newTable: ["A new table", "Une nouvelle table", "Een nieuwe tafel", "Ein neuer Tisch"],
  tables: ["Your tables", "Vos tables", "Je tafels", "Deine Tische"],
  share: [
    "Each link is one player's secret. Send it to that player alone.",
    "Chaque lien est le secret d'un joueur. Ne l'envoyez qu'à lui.",
    "Elke link is het geheim van één speler. Stuur hem alleen naar die speler.",
    "Jeder Link ist das Geheimnis eines Spielers. Schicke ihn nur an diesen.",
  ],
  game: ["Game", "Jeu", "Spel", "Spiel"],
  players: ["Players", "Joueurs", "Spelers", "Spieler"],
  player: ["Player", "Joueur", "Speler", "Spieler"],
  name: ["Name", "Nom", "Naam", "Name"],
  playedBy: ["Played by", "Joué par", "Gespeeld door", "Gespielt von"],
  person: ["Person", "Personne", "Mens", "Mensch"],
  bot: ["Bot", "Robot", "Bot", "Bot"],
  easy: ["Easy bot", "Robot facile", "Makkelijke bot", "Leichter Bot"],
  heuristic: ["Usual bot", "Robot normal", "Gewone bot", "Normaler Bot"],
  expert: ["Expert bot", "Robot expert", "Expertbot", "Experten-Bot"],
  none: ["None", "Aucun", "Geen", "Keiner"],
  playing: ["In progress", "En cours", "Bezig", "Läuft"],
  options: ["Options", "Options", "Opties", "Optionen"],
  usual: ["As usual", "Par défaut", "Zoals gewoonlijk", "Wie üblich"],
  yes: ["Yes", "Oui", "Ja", "Ja"],
  no: ["No", "Non", "Nee", "Nein"],
  add: ["Add", "Ajouter", "Toevoegen", "Hinzufügen"],
  remove: ["Remove", "Retirer", "Verwijderen", "Entfernen"],
  start: ["Start", "Commencer", "Beginnen", "Starten"],
  copy: ["Copy link", "Copier le lien", "Link kopiëren", "Link kopieren"],
  copied: ["Copied", "Copié", "Gekopieerd", "Kopiert"],
  help: ["How to play", "Comment jouer", "Zo speel je", "So wird gespielt"],
  turn: ["Your turn", "À vous", "Jouw beurt", "Du bist dran"],
  over: ["Game over", "Partie terminée", "Spel afgelopen", "Spiel beendet"],
  feed: ["What happened", "Ce qui s'est passé", "Wat er gebeurde", "Was geschah"],
  cancel: ["Cancel", "Annuler", "Annuleren", "Abbrechen"],
  skip: ["Skip ahead", "Avancer", "Doorspoelen", "Vorspulen"],
  retract: ["Take back", "Reprendre", "Terugnemen", "Zurücknehmen"],
  hint: ["Hint", "Conseil", "Tip", "Tipp"],
  resign: ["Resign", "Abandonner", "Opgeven", "Aufgeben"],
  chance: ["about # to win", "environ # de chances", "ongeveer # winkans", "etwa # Siegchance"],
  leave: ["Leave the table", "Quitter la table", "Van tafel gaan", "Tisch verlassen"],
  left: ["has left", "a quitté", "vertrokken", "gegangen"],
  stop: ["Stop the game", "Arrêter la partie", "Spel stoppen", "Spiel abbrechen"],
  previous: ["Previous move", "Coup précédent", "Vorige zet", "Voriger Zug"],
  next: ["Next move", "Coup suivant", "Volgende zet", "Nächster Zug"],
  moment: ["Move # of #", "Coup # sur #", "Zet # van #", "Zug # von #"],
  sureToFold: [
    "Give up your hand, though you can play?",
    "Vous défausser, alors que vous pouvez jouer ?",
    "Je kaarten weggooien, terwijl je kunt spelen?",
    "Abwerfen, obwohl du spielen kannst?",
  ],
  sureToLeave: [
    "Leave? You can no longer win. If the game goes on, a bot plays for you.",
    "Partir ? Vous ne pourrez plus gagner. Si la partie continue, un robot joue pour vous.",
    "Weggaan? Je kunt dan niet meer winnen. Gaat het spel door, dan speelt een bot voor je.",
    "Gehen? Du kannst dann nicht mehr gewinnen. Geht das Spiel weiter, spielt ein Bot für dich.",
  ],
  sureToStop: [
    "Stop the game for everyone? Whoever leads wins.",
    "Arrêter la partie pour tous ? Qui mène gagne.",
    "Het spel voor iedereen stoppen? Wie voorstaat, wint.",
    "Das Spiel für alle abbrechen? Wer führt, gewinnt.",
  ],
  sureToResign: [
    "Resign? This ends the game for everyone.",
    "Abandonner ? La partie s'arrête pour tout le monde.",
    "Opgeven? Het spel stopt dan voor iedereen.",
    "Aufgeben? Das Spiel endet dann für alle.",
  ],
  again: ["Play again", "Rejouer", "Nog een keer", "Noch einmal"],
  join: ["Join the next game", "Rejoindre la revanche", "Naar het volgende spel", "Zur Revanche"],
  replay: ["Replay", "Revoir la partie", "Terugkijken", "Wiederholung"],
  won: ["wins", "gagne", "wint", "gewinnt"],
  stuck: [
    "A bot cannot move. The server's log says why.",
    "Un robot ne peut pas jouer. Le journal du serveur en donne la raison.",
    "Een bot kan geen zet doen. In het logboek van de server staat waarom.",
    "Ein Bot kann nicht ziehen. Der Grund steht im Protokoll des Servers.",
  ],
  offline: [
    "No connection. Trying again…",
    "Pas de connexion. Nouvel essai…",
    "Geen verbinding. We proberen het opnieuw…",
    "Keine Verbindung. Neuer Versuch…",
  ],
};
const REFUSALS = {
  worker_died: [
    "The hint could not be worked out.",
    "Le conseil n'a pas pu être calculé.",
    "De tip kon niet worden berekend.",
    "Der Tipp konnte nicht berechnet werden.",
  ],
  blank_name: [
    "Every player needs a name.",
    "Chaque joueur doit avoir un nom.",
    "Elke speler heeft een naam nodig.",
    "Jeder Spieler braucht einen Namen.",
  ],
  same_name: [
    "Two players have the same name.",
    "Deux joueurs ont le même nom.",
    "Twee spelers hebben dezelfde naam.",
    "Zwei Spieler haben denselben Namen.",
  ],
  no_person: [
    "A table needs at least one person.",
    "Il faut au moins une personne à la table.",
    "Er moet minstens één mens aan tafel zitten.",
    "Am Tisch muss mindestens ein Mensch sitzen.",
  ],
  unknown_link: [
    "This link leads to no seat.",
    "Ce lien ne mène à aucune place.",
    "Deze link leidt niet naar een plaats.",
    "Dieser Link führt zu keinem Platz.",
  ],
};

const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
export const language = wanted.find((each) => LANGUAGES.includes(each)) ?? "en";

const column = LANGUAGES.indexOf(language);
const chosen = (all) => Object.fromEntries(Object.keys(all).map((key) => [key, all[key][column]]));
export const words = { ...chosen(WORDS), refusals: chosen(REFUSALS) };
