// Drives a game that runs its own loop. Nothing here needs changing.
//
// The game asks for a line, a die or a card, and a stand-in answers from the next event that fits. Events that do not
// fit are refused, since no player could make them. When the game asks again it is done with the event before, so that
// is when the table is read.

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.util.*;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

@SuppressWarnings("serial")
class Prompting extends Protocol {
    private static final int DICE = 6, FACES = 6;
    private static final int MOST_LINES_FOR_A_MOVE = 1000, MOST_EVENTS_OF_A_BOT = 10_000, MOST_ATTEMPTS_TO_STOP = 20;

    private static volatile Sitting sitting; // the game that is running

    // Stand-ins. With --log they only watch, and your game gets its own dice and cards.

    /** Give it the face that your game has just rolled, and use the face that it returns. */
    static int die(int own) {
        return sitting.serve(() -> sitting.rollDie(own));
    }

    /**
     * Give it the card that your game has just taken and the rest of the pile, and use the card that it returns.
     * As in: set(game, "deck", new Deck() { Card draw() { return deal(super.draw(), get(this, "cards")); } });
     */
    static <C> C deal(C own, Collection<C> pile) {
        return sitting.serve(() -> sitting.dealCard(own, pile));
    }

    /** Replaces the Random in this field. Its nextInt is taken to roll a die, except in a method named shuffle. */
    static void loadDice(Object owner, String path) {
        Random own = get(owner, path);
        if (!(own instanceof LoadedDice)) set(owner, path, new LoadedDice(own));
    }

    /** Replaces the cards in this field. They must be drawn with remove(place), pop or poll, and refilled in place. */
    static void stackPile(Object owner, String path) {
        Collection<Object> own = get(owner, path);
        if (own instanceof Stacked) return;
        Collection<Object> pile = own instanceof Stack ? new StackedStack()
            : own instanceof LinkedList ? new StackedLinkedList()
            : own instanceof Deque ? new StackedDeque() : new StackedList();
        pile.addAll(own);
        set(owner, path, pile);
    }

    private static class LoadedDice extends Random {
        private final Random own;

        LoadedDice(Random own) { this.own = own; }

        @Override public int nextInt(int bound) { return load(own.nextInt(bound), bound); }
        @Override public int nextInt(int low, int end) { return low + load(own.nextInt(low, end) - low, end - low); }
        @Override protected int next(int bits) { return own.nextInt() >>> (Integer.SIZE - bits); }

        private static int load(int own, int faces) {
            if (isShuffling()) return own;
            if (faces == FACES) return die(own + 1) - 1;
            return sitting.serve(() -> {
                throw new Error("the game's die has " + faces + " faces. If that is no die, use die() for the dice");
            });
        }

        private static boolean isShuffling() {
            int nearest = 5; // three of these frames are this class's own
            return StackWalker.getInstance().walk(frames -> frames.limit(nearest)
                .anyMatch(frame -> frame.getMethodName().toLowerCase(Locale.ROOT).contains("shuffle")));
        }
    }

    private interface Stacked extends Collection<Object> {
        default Object dealt(Object own) { return own == null ? null : deal(own, this); }
    }

    private static class StackedList extends ArrayList<Object> implements Stacked {
        @Override public Object remove(int place) { return dealt(super.remove(place)); }
        public Object removeFirst() { return remove(0); } // these two override from JDK 21 on
        public Object removeLast() { return remove(size() - 1); }
    }

    private static class StackedStack extends Stack<Object> implements Stacked {
        @Override public Object remove(int place) { return dealt(super.remove(place)); }
        @Override public Object pop() { return dealt(super.pop()); }
    }

    private static class StackedDeque extends ArrayDeque<Object> implements Stacked {
        @Override public Object pollFirst() { return dealt(super.pollFirst()); }
        @Override public Object pollLast() { return dealt(super.pollLast()); }
    }

    private static class StackedLinkedList extends LinkedList<Object> implements Stacked {
        @Override public Object remove(int place) { return dealt(super.remove(place)); }
        @Override public Object removeFirst() { return dealt(super.removeFirst()); }
        @Override public Object removeLast() { return dealt(super.removeLast()); }
        @Override public Object poll() { return dealt(super.poll()); }
        @Override public Object pollFirst() { return dealt(super.pollFirst()); }
        @Override public Object pollLast() { return dealt(super.pollLast()); }
    }

    // Helpers.

    /** The field at a path such as "deck.cards", private or not. For a static field, the owner is its class. */
    @SuppressWarnings("unchecked")
    static <T> T get(Object owner, String path) {
        try {
            for (String name : path.split("\\.")) owner = field(owner, name).get(owner);
            return (T) owner;
        } catch (IllegalAccessException error) {
            throw new Error(error);
        }
    }

    static void set(Object owner, String path, Object value) {
        int dot = path.lastIndexOf('.');
        Object holder = dot < 0 ? owner : get(owner, path.substring(0, dot));
        try {
            field(holder, path.substring(dot + 1)).set(holder, value);
        } catch (IllegalAccessException error) {
            throw new Error("cannot set " + path + ": take `final` off it", error);
        }
    }

    private static Field field(Object owner, String name) {
        Class<?> own = owner instanceof Class<?> given ? given : owner.getClass();
        for (Class<?> type = own; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) return field;
            }
        }
        throw new Error(own.getName() + " has no field " + name);
    }

    /** Runs the action once the game has asked who plays, before its first move. */
    static void atStart(Runnable action) { sitting.preparations.add(action); }

    static int seats() { return sitting.scores.size(); }

    /** P0, then P1, and so on. */
    static String nextName() { return "P" + sitting.names++; }

    /** The first group of the last match in this game's output, or null: printed("P(\\d) wins"). */
    static String printed(String pattern) {
        return Pattern.compile(pattern).matcher(sitting.output).results()
            .reduce((earlier, later) -> later).map(match -> match.group(1)).orElse(null);
    }

    /** The seats that the last match in this game's output names, or none: printedSeats("P\\d wins"). */
    static List<Integer> printedSeats(String pattern) {
        String found = Objects.toString(printed("(" + pattern + ")"), "");
        return Pattern.compile("P(\\d+)").matcher(found).results().map(name -> Integer.valueOf(name.group(1))).toList();
    }

    /** A keep as in "1 5 5". An empty keep is an empty line: if that means "keep all", type something else for it. */
    static String faces(List<Integer> dice, String between) {
        return dice.stream().map(String::valueOf).collect(Collectors.joining(between));
    }

    /** A keep as positions from 1 in the last roll, as the dice fell. If your game moves them, use indices. */
    static String positions(List<Integer> dice, String between) {
        return faces(indices(sitting.turn.rolled, dice).stream().map(place -> place + 1).toList(), between);
    }

    /** An answer that is no move. */
    static Reply line(Object text) { return new Line(text.toString()); }

    /** The moves that a prompt takes, and what to type for each. */
    static Keys keys() { return new Keys(); }

    sealed interface Reply {}

    private record Line(String text) implements Reply {}

    static final class Keys implements Reply {
        private final Map<String, Function<List<Integer>, String>> byType = new HashMap<>();

        Keys draw(String text) { return with("draw", dice -> text); }
        Keys roll(String text) { return with("roll", dice -> text); }
        Keys bank(String text) { return with("bank", dice -> text); }
        Keys keep(Function<List<Integer>, String> text) { return with("keep", text); }

        private Keys with(String type, Function<List<Integer>, String> text) {
            byType.put(type, text);
            return this;
        }

        /** Null if the prompt has no way to say it. */
        private String textFor(Event event) {
            return byType.containsKey(event.type) ? byType.get(event.type).apply(event.dice) : null;
        }

        private boolean isShared(String text) {
            return List.of(DRAW, ROLL, BANK).stream().filter(event -> text.equals(textFor(event))).count() > 1;
        }
    }

    // The loop.

    /** Unwinds the game, through any `catch (Exception e)`. */
    private static class Stop extends Error {}

    /** A bot's draw has no card, and its roll no dice. */
    private record Event(String type, String card, List<Integer> dice) {
        static Event of(Json event) {
            String card = event.has("card") ? event.get("card").text() : null;
            List<Integer> dice = event.has("dice") ? event.get("dice").numbers() : List.of();
            return new Event(event.get("type").text(), card, dice);
        }

        boolean is(String other) { return type.equals(other); }

        Map<String, ?> forLog() {
            Map<String, Object> line = new LinkedHashMap<>(Map.of("type", type));
            if (is("draw")) line.put("card", card);
            if (is("roll") || is("keep")) line.put("dice", dice);
            return line;
        }
    }

    private static final Event DRAW = new Event("draw", null, List.of());
    private static final Event ROLL = new Event("roll", null, List.of());
    private static final Event BANK = new Event("bank", null, List.of());
    private static final Event HAS_NO_KEY = new Event("has no key", null, List.of());

    /** What an onlooker knows of the turn. It serves the bot, and tells what a game kept without asking. */
    private static class Turn {
        String card = "";
        String last = ""; // the type of the turn's last event
        List<Integer> rolled = List.of();
        final List<Integer> held = new ArrayList<>();

        void note(Event event, boolean hasEnded) {
            last = hasEnded ? "" : event.type;
            if (event.is("draw")) card = event.card;
            if (event.is("roll")) rolled = event.dice;
            if (event.is("keep")) held.addAll(event.dice);
            if (event.is("draw") || held.size() >= DICE) held.clear();
        }

        List<Integer> diceThatCount(List<Integer> dice) {
            List<Integer> counting = new ArrayList<>();
            for (int face : new TreeSet<>(dice)) {
                int count = Collections.frequency(dice, face);
                int scoring = face == 1 || face == 5 ? count : count / 3 * 3;
                int lacking = held.contains(face) ? 0 : 1;
                counting.addAll(Collections.nCopies(card.equals("straight") ? lacking : scoring, face));
            }
            return counting;
        }

        Event keepAll() { return new Event("keep", null, diceThatCount(rolled)); }
    }

    /** An event that the game is busy with. */
    private static class Move {
        final Event event;
        final Table before;
        final List<Integer> dice = new ArrayList<>(); // those that the game has taken for it
        final List<String> prompts = new ArrayList<>(); // where it was typed
        String card;
        boolean sharesItsKey;

        Move(Event event, Table before) {
            this.event = event;
            this.before = before;
        }

        boolean hasTaken() { return card != null || !dice.isEmpty(); }
        boolean hasEndedTheTurn(Table now) { return !Objects.equals(now.player(), before.player()); }
        Event asPlayed() { return hasTaken() ? new Event(event.type, card, dice) : event; }
    }

    /** One run of the game. */
    private abstract static class Sitting {
        final List<Integer> scores;
        final Queue<Runnable> preparations = new ArrayDeque<>();
        final Turn turn = new Turn();
        final StringBuilder output = new StringBuilder();
        final Queue<String> lines = new ArrayDeque<>();
        final Semaphore done = new Semaphore(0);
        Iterator<Event> events;
        Move move;
        Keys lastKeys = keys();
        String lastScreen = "", lastTyped;
        int sinceLine, sinceMove, sinceDie; // where the output stood at the last of each
        int names, linesRead, attemptsToStop;
        Throwable failure;

        Sitting(List<Integer> scores) { this.scores = scores; }

        abstract void record(Event event, boolean accepted, Table table);

        /** What to throw when no event is left. */
        abstract Error runOut();

        void play() {
            sitting = this;
            Thread thread = new Thread(this::runGame);
            thread.setDaemon(true);
            thread.start();
            done.acquireUninterruptibly();
            sitting = null;
            if (failure instanceof Error error) throw error;
            if (failure != null) throw new Error(failure);
        }

        void runGame() {
            try {
                Adapter.run(new ArrayList<>(scores));
                serve(this::finish);
            } catch (Throwable error) {
                if (attemptsToStop == 0) failure = lastTyped == null ? error : crash(error);
            } finally {
                done.release();
            }
        }

        Error crash(Throwable error) {
            return new Error("the game threw " + error + "; the last answer was " + lastTyped, error);
        }

        /** Around each stand-in. What goes wrong in one is kept here, where no handler of the game can lose it. */
        <T> T serve(Supplier<T> standIn) {
            try {
                if (attemptsToStop == 0) return standIn.get();
            } catch (RuntimeException | Error error) {
                if (!(error instanceof Stop)) failure = error;
            }
            if (++attemptsToStop > MOST_ATTEMPTS_TO_STOP) { // it catches everything, so its thread is left asleep
                done.release();
                new Semaphore(0).acquireUninterruptibly();
            }
            throw new Stop();
        }

        // What the game asks for

        void show(String text) { output.append(text); }

        /** A Stop would spoil a Scanner that the next game shares, so the game is sent on to its next print or roll. */
        String readOrMoveOn() {
            try {
                return serve(this::readLine);
            } catch (Stop stop) {
                return List.of(turn.keepAll(), ROLL, DRAW).stream().map(lastKeys::textFor).filter(Objects::nonNull)
                    .flatMap(String::lines).findFirst().orElse("99") + "\n";
            }
        }

        String readLine() {
            String fresh = output.substring(sinceLine);
            String screen = fresh.isBlank() ? lastScreen : fresh; // it may ask again without a word
            String prompt = screen.strip().substring(screen.strip().lastIndexOf('\n') + 1);
            if (++linesRead > MOST_LINES_FOR_A_MOVE) {
                throw new Error("the game keeps asking; the last answer was " + lastTyped);
            }
            if (lines.isEmpty()) lines.addAll(List.of(answer(prompt, screen).split("\n", -1)));
            sinceLine = output.length();
            lastScreen = screen;
            lastTyped = "'" + lines.peek() + "' at '" + prompt + "'";
            return lines.remove() + "\n";
        }

        String answer(String prompt, String screen) {
            Reply reply = Adapter.reply(prompt, screen);
            if (reply instanceof Line line) return line.text;
            if (!(reply instanceof Keys keys)) throw new Error("reply() has no answer to '" + prompt + "'");
            lastKeys = keys;
            Set<String> wanted = keys.byType.keySet();
            if (!isAskedToConfirm(prompt, wanted)) advance(wanted, event -> keys.textFor(event) != null);
            if (wanted.equals(Set.of("keep")) && turn.rolled.isEmpty()) {
                throw new Error("the game asks for a keep, but no die was seen: connect loadDice or die()");
            }
            String text = keys.textFor(move.event);
            move.prompts.add(prompt);
            move.sharesItsKey |= keys.isShared(text);
            sinceMove = output.length();
            return text;
        }

        /** As when "Go on?" leads to "Roll or bank?": one move takes both answers. */
        boolean isAskedToConfirm(String prompt, Set<String> wanted) {
            if (move == null || move.event.is("keep") || move.hasTaken()) return false;
            return wanted.contains(move.event.type) && !move.prompts.contains(prompt) && table().equals(move.before);
        }

        int rollDie(int own) {
            boolean isFull = isDue("roll") && move.dice.size() == diceDue();
            if (isFull && sinceDie == output.length() && !turn.card.equals("fireworks")) { // so it is no new roll
                throw new Error("the game rolls more than " + diceDue() + " dice");
            }
            sinceDie = output.length();
            if (isFull || !isDue("roll")) advance(Set.of("roll"), event -> event.is("roll"));
            if (turn.card.isEmpty() && move.prompts.isEmpty()) {
                throw new Error("the game rolls, but no card was seen: connect stackPile or deal()");
            }
            int face = move.event.dice.isEmpty() ? own : move.event.dice.get(move.dice.size());
            move.dice.add(face);
            return face;
        }

        <C> C dealCard(C own, Collection<C> pile) {
            if (!isDue("draw") || move.hasTaken()) advance(Set.of("draw"), event -> event.is("draw"));
            move.card = Objects.requireNonNullElse(move.event.card, Adapter.cardId(own));
            if (Adapter.cardId(own).equals(move.card)) return own;
            Set<String> known = new TreeSet<>(Set.of(Adapter.cardId(own)));
            for (C card : List.copyOf(pile)) {
                known.add(Adapter.cardId(card));
                if (known.contains(move.card)) {
                    pile.remove(card);
                    pile.add(own);
                    return card;
                }
            }
            throw new Error("the game's pile has no " + move.card + ". By cardId() it has " + String.join(", ", known));
        }

        boolean isDue(String type) { return move != null && move.event.is(type); }

        int diceDue() { return move.event.dice.isEmpty() ? DICE - turn.held.size() : move.event.dice.size(); }

        // From one event to the next

        Table table() {
            while (!preparations.isEmpty()) preparations.remove().run();
            Table table = Adapter.table();
            return table.winners().isEmpty() ? table : new Table(null, table.scores(), table.winners());
        }

        void advance(Set<String> wanted, Predicate<Event> fits) {
            Table now = table();
            settle(wanted, now);
            move = new Move(nextEvent(fits, now), now);
            linesRead = 0;
        }

        /** Gives the last table. */
        Table finish() {
            Table last = table();
            settle(Set.of(), last);
            return last;
        }

        Event nextEvent(Predicate<Event> fits, Table table) {
            while (events.hasNext()) {
                Event event = events.next();
                if (fits.test(event)) return event;
                record(event, false, table);
            }
            throw runOut();
        }

        /** Records the move that the game is done with. `wanted` has the types of event that it will take next. */
        void settle(Set<String> wanted, Table now) {
            if (move == null) return;
            if (!wasAccepted(wanted, now)) refuse(now);
            else if (move.event.is("roll") && !wanted.contains("keep") && hasKeptUnasked(now)) acceptWithItsKeep(now);
            else accept(move.asPlayed(), now);
        }

        boolean wasAccepted(Set<String> wanted, Table now) {
            if (move.event.is("bank")) return !now.equals(move.before);
            if (move.event.is("keep") && Adapter.REFUSAL != null) {
                return !Pattern.compile(Adapter.REFUSAL).matcher(output.substring(sinceMove)).find();
            }
            if (move.event.is("keep")) return !wanted.contains("keep");
            int unused = move.event.dice.size() - move.dice.size();
            if (move.hasTaken() && unused > 0) throw new Error("the game did not take " + unused + " of the dice");
            return move.hasTaken();
        }

        /** As under Fireworks. If the turn is over, and no Tutto ended it, the game took the roll for a bust. */
        boolean hasKeptUnasked(Table now) {
            int counting = turn.diceThatCount(move.dice).size();
            return counting > 0 && (!move.hasEndedTheTurn(now) || counting == move.dice.size());
        }

        /** The game is taken to have kept all that counts. If it did not, its next roll or its score will tell. */
        void acceptWithItsKeep(Table now) {
            accept(move.asPlayed(), move.before);
            List<Integer> counting = turn.keepAll().dice;
            Predicate<Event> fits = each -> each.is("keep") && each.dice.stream().sorted().toList().equals(counting);
            accept(nextEvent(fits, move.before), now);
        }

        void accept(Event event, Table table) {
            turn.note(event, move.hasEndedTheTurn(table));
            record(event, true, table);
        }

        void refuse(Table table) { record(move.event, false, table); }
    }

    /** A game whose events come from the suite. */
    private static class Case extends Sitting {
        final List<Event> script;
        final List<Object> steps = new ArrayList<>();
        boolean mustReplay;

        Case(List<Integer> scores, List<Event> script) {
            super(scores);
            this.script = script;
            events = script.iterator();
        }

        @Override void show(String text) {
            super.show(text);
            System.err.print(text);
        }

        @Override String readLine() {
            String line = super.readLine();
            System.err.print(line);
            return line;
        }

        @Override void record(Event event, boolean accepted, Table table) {
            steps.add(table.after(Map.of("accepted", accepted)));
        }

        /** One key may mean "roll" or "draw". If the game took it for the other, start again without typing it. */
        @Override void refuse(Table table) {
            if (move.sharesItsKey && table.equals(move.before)) {
                script.set(steps.size(), HAS_NO_KEY);
                mustReplay = true;
                throw new Stop();
            }
            super.refuse(table);
        }

        @Override Table finish() {
            Table last = super.finish();
            events.forEachRemaining(event -> record(event, false, last));
            return last;
        }

        @Override Error runOut() { return new Stop(); }
    }

    /** A game whose moves a bot chooses. It prints those that are accepted, as a log. */
    private static class BotGame extends Sitting {
        static final Random CHANCE = new Random(1);
        int logged;

        BotGame(int players) {
            super(Collections.nCopies(players, 0));
            events = ideas();
        }

        /** The moves that look legal, and then the others, in case the game plays by other rules. */
        Iterator<Event> ideas() {
            List<Event> ideas = new ArrayList<>(legalMoves());
            Collections.shuffle(ideas, CHANCE);
            Collections.nCopies(2, List.of(turn.keepAll(), ROLL, DRAW, BANK)).forEach(ideas::addAll);
            return ideas.iterator();
        }

        List<Event> legalMoves() {
            if (turn.last.isEmpty()) return List.of(DRAW);
            if (turn.last.equals("roll")) {
                return turn.card.equals("fireworks") ? List.of(turn.keepAll()) : List.of(turn.keepAll(), keepOneFace());
            }
            if (turn.last.equals("draw") || Set.of("fireworks", "cloverleaf").contains(turn.card)) return List.of(ROLL);
            if (turn.held.isEmpty()) return List.of(DRAW, BANK);
            return Set.of("straight", "plus_minus").contains(turn.card) ? List.of(ROLL) : List.of(ROLL, BANK);
        }

        Event keepOneFace() {
            List<Integer> counting = turn.keepAll().dice;
            return new Event("keep", null, counting.stream().filter(face -> face.equals(counting.get(0))).toList());
        }

        @Override void record(Event event, boolean accepted, Table table) {
            if (!accepted) return;
            if (logged == 0) send(Map.of("type", "start", "scores", scores));
            send(table.after(event.forLog()));
            events = ideas();
            if (++logged == MOST_EVENTS_OF_A_BOT) throw new Stop();
        }

        @Override Error runOut() {
            return new Error("the game takes none of the bot's moves; the last answer was " + lastTyped);
        }
    }

    /** Stands in for System.in. It gives one line to a read, so that no Scanner or BufferedReader reads ahead. */
    private static class Keyboard extends InputStream {
        private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

        @Override public int read() { return due().read(); }
        @Override public int read(byte[] bytes, int start, int most) { return due().read(bytes, start, most); }

        private ByteArrayInputStream due() {
            if (line.available() == 0) line = new ByteArrayInputStream(sitting.readOrMoveOn().getBytes());
            return line;
        }
    }

    /** Stands in for System.out. */
    private static class Screen extends PrintStream {
        Screen() { super(OutputStream.nullOutputStream()); }

        /** The game is stopped here and not in write, where that would spoil the stream. */
        @Override public void print(String text) {
            if (sitting != null) sitting.serve(() -> text);
            super.print(text);
        }

        @Override public void write(int one) { write(new byte[] {(byte) one}, 0, 1); }

        @Override public void write(byte[] bytes, int start, int length) {
            String text = new String(bytes, start, length, Charset.defaultCharset());
            if (sitting == null) System.err.print(text);
            else sitting.show(text);
        }

        @Override public void close() {} // the next game needs it
    }

    static {
        System.setIn(new Keyboard());
        System.setOut(new Screen());
    }

    private static Map<String, ?> answerRequest(Json request) {
        String op = request.get("op").text();
        if (op.equals("hello")) return hello(Adapter.NAME, Adapter.LEVELS, Adapter.PLAYERS);
        if (!op.equals("play")) throw new Error("unknown op " + op);
        List<Event> script = new ArrayList<>(request.get("events").list().stream().map(Event::of).toList());
        while (true) {
            Case game = new Case(request.get("scores").numbers(), script);
            game.play();
            if (!game.mustReplay) return Map.of("steps", game.steps);
        }
    }

    private static void printLog(int games) {
        Map<String, Integer> limits = Objects.requireNonNullElse(Adapter.PLAYERS, Map.of("min", 2, "max", 4));
        for (int number = 0; number < games; number++) {
            new BotGame(Math.min(limits.get("min") + number % 3, limits.get("max"))).play();
        }
    }

    private static void explainExit() {
        if (sitting == null) return;
        System.err.println("\nThe adapter ended in a game. If that calls System.exit, make it return.");
    }

    static void start(String[] args) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(Prompting::explainExit));
        if (args.length == 0) {
            serve(Prompting::answerRequest);
        } else if (String.join(" ", args).matches("--log \\d{1,9}")) {
            printLog(Integer.parseInt(args[1]));
        } else {
            System.err.println("usage: Adapter [--log GAMES]");
            System.exit(2);
        }
    }
}
