package dev.wits.tactics;

import dev.wits.core.Event;
import dev.wits.core.Mind;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Archive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One actor's contacts: how they are made, change level and are forgotten, and the events that tell its mind so. */
final class Memory {
    final Actor owner;

    /** Whom it tells, if anyone. */
    final @Nullable Mind<?> mind;

    final Levels levels;
    final List<Contact> contacts = new ArrayList<>();
    final List<Contact> readOnly = Collections.unmodifiableList(contacts);

    @Nullable
    Contact target;

    /** How long a contact is kept, as of the latest look. */
    double span;

    /** No contact is due to be forgotten before this, which spares most updates a visit to each. */
    double nextExpiry = Double.NEGATIVE_INFINITY;

    /** The id of each contact, side by side so that finding one reads no other. */
    private int[] ids = new int[4];

    Memory(Actor owner, @Nullable Mind<?> mind, Levels levels) {
        this.owner = owner;
        this.mind = mind;
        this.levels = levels;
    }

    @Nullable
    Contact find(int id) {
        for (int i = 0; i < contacts.size(); i++) {
            if (ids[i] == id) {
                return contacts.get(i);
            }
        }
        return null;
    }

    Contact add(@Nullable Actor who) {
        Contact contact = new Contact(this);
        if (who != null) {
            contact.identify(who);
        }
        return add(contact);
    }

    private Contact add(Contact contact) {
        if (contacts.size() == ids.length) {
            ids = Arrays.copyOf(ids, 2 * ids.length);
        }
        ids[contacts.size()] = contact.id();
        contacts.add(contact);
        return contact;
    }

    /** Takes a noise or damage. What is in sight stays where it is seen. */
    void perceive(@Nullable Actor source, Sense sense, Stimulus from, double now) {
        Contact contact = find(source == null ? Contact.UNKNOWN : source.id);
        if (contact == null) {
            contact = add(source);
        }
        if (!contact.isPresent()) {
            contact.team = source == null ? null : source.team;
            contact.place(from.x, from.y, from.height, now);
            contact.sense = sense;
        }
        boolean heard = sense == Sense.HEARING;
        boolean moved = setAwareness(contact, Math.max(contact.awareness, heard ? levels.threshold(1) : 1));
        if (mind != null) {
            mind.send(
                    heard ? Notice.HEARD : Notice.DAMAGED,
                    new Notice(contact.id(), contact.name(), Point.of(from.x, from.y, from.height), contact.level()));
        }
        tellIf(moved, Notice.LEVEL_CHANGED, contact);
    }

    /** Takes a squad member's word. Only what is newer than the actor's own knowledge moves a contact. */
    void hearOf(Trace told, double awareness, boolean spoken, double now) {
        Contact contact = find(told.id);
        if (now - told.sensedAt >= span
                || (contact != null && told.sensedAt <= contact.reportedOf && awareness <= contact.awareness)) {
            return;
        }
        boolean news = contact == null || spoken;
        if (contact == null) {
            contact = new Contact(this);
            contact.id = told.id;
            add(contact);
        }
        if (told.sensedAt > contact.sensedAt && !contact.isPresent()) {
            contact.copyFrom(told);
            contact.sense = Sense.REPORT;
        }
        contact.reportedOf = Math.max(contact.reportedOf, told.sensedAt);
        boolean moved = setAwareness(contact, Math.max(contact.awareness, awareness));
        tellIf(news || moved, Notice.REPORTED, contact);
        tellIf(moved, Notice.LEVEL_CHANGED, contact);
    }

    /** Returns whether the level changed, which the caller tells after the cause. */
    boolean setAwareness(Contact contact, double awareness) {
        int before = contact.level;
        contact.awareness = Math.max(0, Math.min(1, awareness));
        contact.level = levels.after(before, contact.awareness);
        owner.hasNews = true;
        return contact.level != before;
    }

    void tellIf(boolean happened, Event<Notice> event, Contact contact) {
        if (happened && mind != null) {
            mind.send(event, new Notice(contact.id(), contact.name(), contact.lastKnown(), contact.level()));
        }
    }

    /** Only one who sees an actor go knows that it has gone. */
    void noteRemoval(Actor gone) {
        Contact contact = find(gone.id);
        if (contact != null) {
            contact.actor = null;
            if (contact.isPresent()) {
                forget(contact);
            }
        }
    }

    void forget(Contact contact) {
        int index = contacts.indexOf(contact);
        if (index >= 0) {
            contacts.remove(index);
            System.arraycopy(ids, index + 1, ids, index, contacts.size() - index);
            boolean wasSeen = contact.seen;
            contact.seen = false;
            tellIf(wasSeen, Notice.LOST, contact);
            tellIf(setAwareness(contact, 0), Notice.LEVEL_CHANGED, contact);
            tellIf(true, Notice.FORGOTTEN, contact);
            chooseTarget();
        }
    }

    /** Forgets what is too old, and chooses the target. */
    void settle(double now) {
        if (!owner.hasNews && now < nextExpiry) {
            return;
        }
        nextExpiry = Double.POSITIVE_INFINITY;
        for (int i = contacts.size() - 1; i >= 0; i--) {
            Contact contact = contacts.get(i);
            double expiry = contact.isPresent() ? nextExpiry : contact.sensedAt + span - Tactics.EARLY;
            if (now >= expiry) {
                forget(contact);
            } else {
                nextExpiry = Math.min(nextExpiry, expiry);
            }
        }
        chooseTarget();
        owner.hasNews = false;
    }

    private void chooseTarget() {
        Contact best = null;
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            if (contact.isFoe() && (best == null || outranks(contact, best))) {
                best = contact;
            }
        }
        target = best;
    }

    /** Of equals, the present target stays, so that an actor between two enemies does not dither. */
    private boolean outranks(Contact one, Contact other) {
        if (one.level != other.level) {
            return one.level > other.level;
        }
        if (one.isPresent() != other.isPresent()) {
            return one.isPresent();
        }
        if (!one.isPresent() && one.sensedAt != other.sensedAt) {
            return one.sensedAt > other.sensedAt;
        }
        return one == target
                || (other != target && owner.distanceTo(one.x(), one.y()) < owner.distanceTo(other.x(), other.y()));
    }

    void sync(Archive archive) {
        span = archive.sync(span);
        nextExpiry = archive.sync(nextExpiry);
        owner.hasNews = archive.sync(owner.hasNews);
        int chosen = archive.sync(contacts.indexOf(target));
        TacticsSave.sync(archive, contacts, () -> new Contact(this), contact -> contact.sync(archive));
        ids = new int[contacts.size() + 1];
        for (int i = 0; i < contacts.size(); i++) {
            ids[i] = contacts.get(i).id();
        }
        target = chosen < 0 ? null : contacts.get(chosen);
    }
}
