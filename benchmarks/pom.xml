<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.conjugate</groupId>
    <artifactId>conjugate-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>conjugate-benchmarks</artifactId>
  <name>conjugate-benchmarks</name>
  <description>JMH benchmarks of updates, samplers and the battery, beside their peers.</description>

  <properties>
    <module.name>dev.conjugate.benchmarks</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.conjugate</groupId>
      <artifactId>conjugate-validation</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>
</project>
