<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>For the %n name(s) taken:</source>
        <translation>
            <numerusform>For the name that is taken:</numerusform>
            <numerusform>For the %n names that are taken:</numerusform>
        </translation>
    </message>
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
</context>
<context>
    <name>LevelDialogs</name>
    <message numerus="yes">
        <source>%n object(s) will be cut off.</source>
        <translation>
            <numerusform>%n object will be cut off.</numerusform>
            <numerusform>%n objects will be cut off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %n level(s)</source>
        <translation>
            <numerusform>Export %n level</numerusform>
            <numerusform>Export %n levels</numerusform>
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
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>Imported %n level.</numerusform>
            <numerusform>Imported %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::JoinPage</name>
    <message numerus="yes">
        <source>%n game(s) found.</source>
        <translation>
            <numerusform>%n game found.</numerusform>
            <numerusform>%n games found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::LevelDetails</name>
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
    <name>gridfire::LobbyPage</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the level(s)</source>
        <translation>
            <numerusform>Keep the level</numerusform>
            <numerusform>Keep the levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) not ready yet.</source>
        <translation>
            <numerusform>%n player is not ready yet.</numerusform>
            <numerusform>%n players are not ready yet.</numerusform>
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
    <name>gridfire::PackComposer</name>
    <message numerus="yes">
        <source>In the pack: %n level(s), in play order</source>
        <translation>
            <numerusform>In the pack: %n level, in play order</numerusform>
            <numerusform>In the pack: %n levels, in play order</numerusform>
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
    <name>gridfire::SetupPage</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more seat(s) must be taken: press a seat&apos;s key, or click a seat.</source>
        <translation>
            <numerusform>%n more seat must be taken: press a seat&apos;s key, or click a seat.</numerusform>
            <numerusform>%n more seats must be taken: press a seat&apos;s key, or click a seat.</numerusform>
        </translation>
    </message>
</context>
</TS>
