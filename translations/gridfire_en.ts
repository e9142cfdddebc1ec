<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Comparison</name>
    <message numerus="yes">
        <source>Only in one: %n cell(s)</source>
        <translation>
            <numerusform>Only in one: %n cell</numerusform>
            <numerusform>Only in one: %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Terrain: %n cell(s)</source>
        <translation>
            <numerusform>Terrain: %n cell</numerusform>
            <numerusform>Terrain: %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Objects: %n cell(s)</source>
        <translation>
            <numerusform>Objects: %n cell</numerusform>
            <numerusform>Objects: %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n minute ago</numerusform>
            <numerusform>%n minutes ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GuideSteps</name>
    <message numerus="yes">
        <source>Choose &quot;%1&quot; and click at least %n free cell(s), far apart. Players begin there.</source>
        <translation>
            <numerusform>Choose &quot;%1&quot; and click at least %n free cell. Players begin there.</numerusform>
            <numerusform>Choose &quot;%1&quot; and click at least %n free cells, far apart. Players begin there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept both versions of %n more.</source>
        <translation>
            <numerusform>Kept both versions of %n more.</numerusform>
            <numerusform>Kept both versions of %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n file(s).</source>
        <translation>
            <numerusform>Left out %n file.</numerusform>
            <numerusform>Left out %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n change(s) into &quot;%1&quot;.</source>
        <translation>
            <numerusform>Took %n change into &quot;%1&quot;.</numerusform>
            <numerusform>Took %n changes into &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n pack(s).</source>
        <translation>
            <numerusform>Imported %n pack.</numerusform>
            <numerusform>Imported %n packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) could not be imported.</source>
        <translation>
            <numerusform>%n pack could not be imported.</numerusform>
            <numerusform>%n packs could not be imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>Imported %n level.</numerusform>
            <numerusform>Imported %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n new</numerusform>
            <numerusform>%n new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n changed</numerusform>
            <numerusform>%n changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed</source>
        <translation>
            <numerusform>%n renamed</numerusform>
            <numerusform>%n renamed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n removed</numerusform>
            <numerusform>%n removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have edited %n of them, so both versions are kept.</source>
        <translation>
            <numerusform>You have edited %n of them, so both versions are kept.</numerusform>
            <numerusform>You have edited %n of them, so both versions are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loose level(s)</source>
        <translation>
            <numerusform>%n loose level</numerusform>
            <numerusform>%n loose levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n pack</numerusform>
            <numerusform>%n packs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) to add.</source>
        <translation>
            <numerusform>%n level to add.</numerusform>
            <numerusform>%n levels to add.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n level(s) already.</source>
        <translation>
            <numerusform>You have %n level already.</numerusform>
            <numerusform>You have %n levels already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) taken.</source>
        <translation>
            <numerusform>%n name taken.</numerusform>
            <numerusform>%n names taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mission(s) proved</source>
        <translation>
            <numerusform>%1 of %n mission proved</numerusform>
            <numerusform>%1 of %n missions proved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checking the proofs of %n mission(s)…</source>
        <translation>
            <numerusform>Checking the proof of %n mission…</numerusform>
            <numerusform>Checking the proofs of %n missions…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warnings in %n level(s)</source>
        <translation>
            <numerusform>Warnings in %n level</numerusform>
            <numerusform>Warnings in %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) came through without any.</source>
        <translation>
            <numerusform>%n level came through without any.</numerusform>
            <numerusform>%n levels came through without any.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message numerus="yes">
        <source>Export %n level(s)</source>
        <translation>
            <numerusform>Export %n level</numerusform>
            <numerusform>Export %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelFacts</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n seat</numerusform>
            <numerusform>%n seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LibraryChooser</name>
    <message numerus="yes">
        <source>Pack of %n level(s)</source>
        <translation>
            <numerusform>Pack of %n level</numerusform>
            <numerusform>Pack of %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackDialogs</name>
    <message numerus="yes">
        <source>Put %n level(s) in a pack</source>
        <translation>
            <numerusform>Put %n level in a pack</numerusform>
            <numerusform>Put %n levels in a pack</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgrammeWords</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proving</name>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResizeForm</name>
    <message numerus="yes">
        <source>%n object(s) will be cut off.</source>
        <translation>
            <numerusform>%n object will be cut off.</numerusform>
            <numerusform>%n objects will be cut off.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message numerus="yes">
        <source>It has %n character(s), which is too long for some chats.</source>
        <translation>
            <numerusform>It has %n character, which is too long for some chats.</numerusform>
            <numerusform>It has %n characters, which is too long for some chats.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ApplicantBanner</name>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n more is waiting.</numerusform>
            <numerusform>%n more are waiting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::DeathScreen</name>
    <message numerus="yes">
        <source>%1 dies in %n move(s)</source>
        <translation>
            <numerusform>%1 dies in %n move</numerusform>
            <numerusform>%1 dies in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 dies in %n second(s)</source>
        <translation>
            <numerusform>%1 dies in %n second</numerusform>
            <numerusform>%1 dies in %n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::DeathsView</name>
    <message numerus="yes">
        <source>Deaths rose on %n cell(s) (+, red)</source>
        <translation>
            <numerusform>Deaths rose on %n cell (+, red)</numerusform>
            <numerusform>Deaths rose on %n cells (+, red)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deaths fell on %n cell(s) (−, blue)</source>
        <translation>
            <numerusform>Deaths fell on %n cell (−, blue)</numerusform>
            <numerusform>Deaths fell on %n cells (−, blue)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at [%1, %2]</source>
        <translation>
            <numerusform>%n at [%1, %2]</numerusform>
            <numerusform>%n at [%1, %2]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::EditorWindow</name>
    <message numerus="yes">
        <source>Gridfire ended while %n level(s) had unsaved changes:

%1

Cancel keeps them for next time.</source>
        <translation>
            <numerusform>Gridfire ended while %n level had unsaved changes:

%1

Cancel keeps it for next time.</numerusform>
            <numerusform>Gridfire ended while %n levels had unsaved changes:

%1

Cancel keeps them for next time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::EndingPage</name>
    <message numerus="yes">
        <source>%n star(s) still to earn.</source>
        <translation>
            <numerusform>%n star still to earn.</numerusform>
            <numerusform>%n stars still to earn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ExportForm</name>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::FormDialog</name>
    <message numerus="yes">
        <source>%1

Delete %n file(s) for good?</source>
        <translation>
            <numerusform>%1

Delete %n file for good?</numerusform>
            <numerusform>%1

Delete %n files for good?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n file(s) to the trash?</source>
        <translation>
            <numerusform>Move %n file to the trash?</numerusform>
            <numerusform>Move %n files to the trash?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Gallery</name>
    <message numerus="yes">
        <source>Added %n level(s) to this pack.</source>
        <translation>
            <numerusform>Added %n level to this pack.</numerusform>
            <numerusform>Added %n levels to this pack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)?</source>
        <translation>
            <numerusform>Delete %n level?</numerusform>
            <numerusform>Delete %n levels?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::GridLineTool</name>
    <message numerus="yes">
        <source>%n object(s) went with it. Undo brings everything back.</source>
        <translation>
            <numerusform>%n object went with it. Undo brings everything back.</numerusform>
            <numerusform>%n objects went with it. Undo brings everything back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::InspectorPanel</name>
    <message numerus="yes">
        <source>It has %n mirror image(s). What you do here is mirrored.</source>
        <translation>
            <numerusform>It has %n mirror image. What you do here is mirrored.</numerusform>
            <numerusform>It has %n mirror images. What you do here is mirrored.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LevelCommands</name>
    <message numerus="yes">
        <source>Added %n level(s) to the end of the pack.</source>
        <translation>
            <numerusform>Added %n level to the end of the pack.</numerusform>
            <numerusform>Added %n levels to the end of the pack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n level(s) from the pack?</source>
        <translation>
            <numerusform>Remove %n level from the pack?</numerusform>
            <numerusform>Remove %n levels from the pack?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LevelEditor</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LinkField</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LobbyPage</name>
    <message numerus="yes">
        <source>%n player(s) not ready yet.</source>
        <translation>
            <numerusform>%n player is not ready yet.</numerusform>
            <numerusform>%n players are not ready yet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::MapPage</name>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n level left out: %1</numerusform>
            <numerusform>%n levels left out: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::MenuPanel</name>
    <message numerus="yes">
        <source>%1 wins the match!</source>
        <translation>
            <numerusform>%1 wins the match!</numerusform>
            <numerusform>%1 win the match!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins the round!</source>
        <translation>
            <numerusform>%1 wins the round!</numerusform>
            <numerusform>%1 win the round!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::MonsterWorkshop</name>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Apply to %n other level</numerusform>
            <numerusform>Apply to %n other levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This level uses &quot;%1&quot; %n time(s). Its objects and sets go with it, and whatever made or summoned it makes the usual monster instead. Undo brings everything back.</source>
        <translation>
            <numerusform>This level uses &quot;%1&quot; once. Its objects and sets go with it, and whatever made or summoned it makes the usual monster instead. Undo brings everything back.</numerusform>
            <numerusform>This level uses &quot;%1&quot; %n times. Its objects and sets go with it, and whatever made or summoned it makes the usual monster instead. Undo brings everything back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>%n other level changed. The pack&apos;s history keeps what it was.</numerusform>
            <numerusform>%n other levels changed. The pack&apos;s history keeps what they were.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Onlookers</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PackCards</name>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n broken</numerusform>
            <numerusform>%n broken</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PackPanel</name>
    <message numerus="yes">
        <source>Revision %1 · %n level(s)</source>
        <translation>
            <numerusform>Revision %1 · %n level</numerusform>
            <numerusform>Revision %1 · %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PackSetupPage</name>
    <message numerus="yes">
        <source>%n level(s) left out: %1</source>
        <translation>
            <numerusform>%n level left out: %1</numerusform>
            <numerusform>%n levels left out: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PackTaker</name>
    <message numerus="yes">
        <source>Keep the level(s)</source>
        <translation>
            <numerusform>Keep the level</numerusform>
            <numerusform>Keep the levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::PlaytestPanel</name>
    <message numerus="yes">
        <source>Cancelled after %n round(s).</source>
        <translation>
            <numerusform>Cancelled after %n round.</numerusform>
            <numerusform>Cancelled after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The thin bars are of the last run, with %n round(s).</source>
        <translation>
            <numerusform>The thin bars are of the last run, with %n round.</numerusform>
            <numerusform>The thin bars are of the last run, with %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ProblemsPanel</name>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ProofBar</name>
    <message numerus="yes">
        <source>The solver clears it in %1, with %n bomb(s).</source>
        <translation>
            <numerusform>The solver clears it in %1, with %n bomb.</numerusform>
            <numerusform>The solver clears it in %1, with %n bombs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::SeatingPage</name>
    <message numerus="yes">
        <source>%n more seat(s) must be taken: press a seat&apos;s key, or click a seat.</source>
        <translation>
            <numerusform>%n more seat must be taken: press a seat&apos;s key, or click a seat.</numerusform>
            <numerusform>%n more seats must be taken: press a seat&apos;s key, or click a seat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::SetsPanel</name>
    <message numerus="yes">
        <source>Apply to %n other level(s)</source>
        <translation>
            <numerusform>Apply to %n other level</numerusform>
            <numerusform>Apply to %n other levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) changed. The pack&apos;s history keeps what they were.</source>
        <translation>
            <numerusform>%n other level changed. The pack&apos;s history keeps what it was.</numerusform>
            <numerusform>%n other levels changed. The pack&apos;s history keeps what they were.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::SetupPage</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) for these players</source>
        <translation>
            <numerusform>%n level for these players</numerusform>
            <numerusform>%n levels for these players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::WireTool</name>
    <message numerus="yes">
        <source>Cut the wire, and %n more to the same thing</source>
        <translation>
            <numerusform>Cut the wire, and %n more to the same thing</numerusform>
            <numerusform>Cut the wire, and %n more to the same thing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They share a circuit, which makes %n more wire(s)</source>
        <translation>
            <numerusform>They share a circuit, which makes %n more wire</numerusform>
            <numerusform>They share a circuit, which makes %n more wires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::Workshop</name>
    <message numerus="yes">
        <source>The pack is played as it is saved, and %n level(s) have unsaved changes.</source>
        <translation>
            <numerusform>The pack is played as it is saved, and %n level has unsaved changes.</numerusform>
            <numerusform>The pack is played as it is saved, and %n levels have unsaved changes.</numerusform>
        </translation>
    </message>
</context>
</TS>
