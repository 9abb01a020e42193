# What every lesson says.

answer = Answer: { $answer }
translation = The Chinese text was translated by a language model, and may have mistakes.
chapter-problem = The problem
chapter-cell = One cell
chapter-too-big = Too big to show
chapter-summary = Summary
more-columns = (the lesson's page shows every column)
