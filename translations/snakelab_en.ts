<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>snakelab::OpenDialog</name>
    <message numerus="yes">
        <source>This file holds %n game(s).</source>
        <translation>
            <numerusform>This file holds %n game.</numerusform>
            <numerusform>This file holds %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>snakelab::RoomPanel</name>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
</context>
</TS>
