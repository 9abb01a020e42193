answer = 答案：{ $answer }
translation = 中文由语言模型翻译，可能有误。
chapter-problem = 题意
chapter-cell = 单看一格
chapter-too-big = 规模太大，无法逐步演示
chapter-summary = 概要
more-columns = （网页版讲解会显示所有的列）
