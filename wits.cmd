@echo off
rem Runs the wits command. In a checkout it first builds what is missing or stale.
rem JAVA_HOME chooses the Java, and JAVA_OPTS adds options to it, written as on a command line.
rem It names no garbage collector, so any that the user names is the only one.
rem
rem Cmd fills in a line's variables before it parses the line. So every path stands in quotes, there are no
rem bracketed blocks, and a variable is edited only on a line that is not reached while it is unset.
setlocal EnableExtensions DisableDelayedExpansion
set "ERRORLEVEL="
call :find_root

set "WITS_JAVA=java.exe"
if not defined JAVA_HOME goto check_java
set "WITS_JAVA=%JAVA_HOME:"=%\bin\java.exe"

:check_java
rem Java before 17 refuses this option.
"%WITS_JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if not "%ERRORLEVEL%"=="0" goto no_java

set "WITS_MODULE=wits-cli"
set "WITS_MAIN=dev.wits.cli.Wits"
if "%~1"=="bench" set "WITS_MODULE=wits-bench"
if "%~1"=="bench" set "WITS_MAIN=dev.wits.bench.BenchCommand"

if exist "%WITS_ROOT%pom.xml" goto checkout
if not exist "%WITS_ROOT%lib" goto no_lib
set "WITS_JARS=%WITS_ROOT%lib\*"
goto spark

:checkout
"%WITS_JAVA%" -XX:TieredStopAtLevel=1 "%WITS_ROOT%wits-dist\src\launcher\Build.java" "%WITS_ROOT%." %WITS_MODULE%
if not "%ERRORLEVEL%"=="0" exit /b 2
set "WITS_JARS=%WITS_ROOT%target\launcher\%WITS_MODULE%\*"

:spark
set "WITS_OPENS="
if not exist "%WITS_ROOT%lib\spark" goto run
rem Set prints the arguments without parsing them again.
set WITS_LINE=wits %*
set WITS_LINE| "%SystemRoot%\System32\find.exe" "--spark" >nul
if not "%ERRORLEVEL%"=="0" goto run
set "WITS_JARS=%WITS_ROOT%lib\spark\*;%WITS_JARS%"
set "WITS_OPENS=--add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED"

:run
"%WITS_JAVA%" -Djava.awt.headless=true --enable-native-access=ALL-UNNAMED %WITS_OPENS% %JAVA_OPTS% -cp "%WITS_JARS%" %WITS_MAIN% %*
exit /b %ERRORLEVEL%

:find_root
rem Outside a subroutine, this can be the current folder if the script's name was typed in quotes.
set "WITS_ROOT=%~dp0"
exit /b 0

:no_java
echo wits: "%WITS_JAVA%" is missing, too old or does not start; install JDK 17 or later, and put it on the PATH or set JAVA_HOME 1>&2
"%WITS_JAVA%" -version 1>&2
exit /b 2

:no_lib
echo wits: "%WITS_ROOT%lib" is missing; keep this script in its folder, and put that folder on the PATH 1>&2
exit /b 2
