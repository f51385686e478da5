<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that importing it pins Wits' own libraries and nothing else. -->
  <groupId>dev.wits</groupId>
  <artifactId>wits-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Wits BOM</name>
  <description>One version for all the Wits libraries.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-nav</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-motion</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-tactics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-formats</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-bake</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-compile</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-tune</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.wits</groupId>
        <artifactId>wits-editor</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <!-- Named so that mvn spotless:apply gets past this module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
